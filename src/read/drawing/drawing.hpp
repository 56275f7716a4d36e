#pragma once

#include <string>

#include <mazeway/load.hpp>

#include "maze/picture.hpp"

namespace mazeway {

struct Drawing {
  /// It has no picture yet.
  Maze maze;
  Outside outside;
};

/// Finds the maze in a picture: its walls, its outside and its ends.
Drawing read_drawing(const Picture& picture, const ReadOptions& options, const std::string& name);

/// The same where the walls are beyond doubt: `open` is what is white in a black-and-white picture.
Drawing read_drawing(const Grid& open, const ReadOptions& options, const std::string& name);

/// Whether a black-and-white picture has a pixel a cell and no margin, and so needs no reading.
bool is_bare_grid(const Grid& open);

}  // namespace mazeway
