#pragma once

#include <mazeway/explorer.hpp>
#include <mazeway/maze.hpp>

namespace mazeway {

/// Throws, in the user's positions, if an end is missing, outside or on a wall.
inline void check_own_ends(const Maze& maze) {
  maze.check_end(maze.start(), "start");
  for (const Cell goal : maze.goals()) maze.check_end(goal, "goal");
}

/// An explorer between a maze's own ends, which steps from position to position.
inline Explorer explore(const Maze& maze, bool skip_dead_ends) {
  check_own_ends(maze);
  return {maze.grid,
          maze.start(),
          maze.goals(),
          {.skip_dead_ends = skip_dead_ends, .stride = maze.frame.stride}};
}

}  // namespace mazeway
