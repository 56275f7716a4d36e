#include <mazeway/generate_maze.hpp>

namespace mazeway {

Maze generate_maze(int rows, int cols, const GenerateOptions& options, Style style) {
  const bool thin = style == Style::walls;
  Maze maze{generate(rows, cols, options), thin ? Maze::Kind::rooms : Maze::Kind::cells};
  const Cell inwards{thin ? 1 : 0, 0};
  maze.set_start(entrance_of(maze.grid) + inwards);
  maze.set_goals({exit_of(maze.grid) - inwards});
  return maze;
}

}  // namespace mazeway
