#pragma once

#include <string>

#include <mazeway/maze.hpp>

namespace mazeway {

/// Throws, in the user's positions, if one of a maze's own ends is missing or on a wall.
void check_own_ends(const Maze& maze);

/// A cell as messages give it: "ROW,COL", and on a robot map also its place in metres.
std::string place_in_words(const Frame& frame, Cell cell);

}  // namespace mazeway
