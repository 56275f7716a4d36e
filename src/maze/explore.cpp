#include "maze/explore.hpp"

#include <vector>

#include "maze/thinning.hpp"
#include "maze/way.hpp"

namespace mazeway {

Grid cells_to_search(const Maze& maze) {
  std::vector<Cell> ends{maze.start()};
  maze.check_end(ends.front(), "start");
  for (const Cell goal : maze.goals()) maze.check_end(ends.emplace_back(goal), "goal");
  if (maze.kind != Maze::Kind::drawing) return maze.grid;

  Grid lines = centre_lines(Mask{maze.grid}).to_grid();
  WayFinder ways{lines.rows(), lines.cols()};
  const auto is_open = [&](Cell cell) { return maze.grid.is_open(cell); };
  const auto is_on_a_line = [&](Cell cell) { return lines.is_open(cell); };
  for (const Cell end : ends) {
    for (const Cell cell : ways.find(end, is_open, is_on_a_line)) lines.open(cell);
  }
  return lines;
}

Explorer explore(const Maze& maze, bool skip_dead_ends) {
  const Grid cells = cells_to_search(maze);
  return {cells,
          maze.start(),
          maze.goals(),
          {.skip_dead_ends = skip_dead_ends, .stride = maze.frame.stride}};
}

}  // namespace mazeway
