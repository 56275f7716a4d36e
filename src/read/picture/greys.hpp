#pragma once

#include <array>

#include <mazeway/maze.hpp>

#include "read/picture/decode.hpp"

namespace mazeway {

/// What each grey means: the cost of its cells, or 0 for a wall.
struct GreyCosts {
  std::array<double, 256> of_grey{};
  /// For a pixel that the paper shows through, unless it goes by its grey like any other.
  std::optional<double> of_translucent{};
};

/// A cell for each pixel. The maze keeps the picture, and has costs if any open cell's is not 1.
Maze maze_of_greys(Decoded decoded, const GreyCosts& costs, Maze::Kind kind);

}  // namespace mazeway
