#include "maze/explore.hpp"

#include "maze/centre_lines.hpp"
#include "maze/ends.hpp"

namespace mazeway {

Grid cells_to_search(const Maze& maze) {
  check_own_ends(maze);
  if (maze.kind != Maze::Kind::drawing) return maze.grid;
  CentreLines lines{maze};
  lines.link(maze.start(), maze.goals());
  return lines.grid();
}

Explorer explore(const Maze& maze, bool skip_dead_ends) {
  const Grid cells = cells_to_search(maze);
  return {cells,
          maze.start(),
          maze.goals(),
          {.skip_dead_ends = skip_dead_ends, .stride = maze.frame.stride}};
}

}  // namespace mazeway
