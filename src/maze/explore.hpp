#pragma once

#include <mazeway/explorer.hpp>
#include <mazeway/maze.hpp>

namespace mazeway {

/// The cells that backtracking may enter between a maze's own ends: all the open ones, or a
/// drawing's centre lines. Throws, in the user's positions, if an end is missing or on a wall.
Grid cells_to_search(const Maze& maze);

/// An explorer over `cells_to_search`, which steps from position to position.
Explorer explore(const Maze& maze, bool skip_dead_ends);

}  // namespace mazeway
