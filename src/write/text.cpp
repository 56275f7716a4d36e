#include <ostream>
#include <string>

#include "write/writers.hpp"

namespace mazeway {

void write_text(std::ostream& out, const Maze& maze, const Answer*) {
  std::string line(static_cast<std::size_t>(maze.grid.cols()) + 1, '\n');
  for (int row = 0; row < maze.grid.rows(); ++row) {
    for (int col = 0; col < maze.grid.cols(); ++col) {
      line[col] = maze.grid.is_open({row, col}) ? ' ' : '#';
    }
    if (maze.has_start() && maze.start().row == row) line[maze.start().col] = 'S';
    if (maze.has_goals()) {
      for (const Cell goal : maze.goals()) {
        if (goal.row == row) line[goal.col] = 'G';
      }
    }
    out << line;
  }
}

}  // namespace mazeway
