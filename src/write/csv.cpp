#include <string>

#include "write/printer.hpp"
#include "write/report.hpp"
#include "write/writers.hpp"

namespace mazeway {
namespace {

/// A line for each cell of the path, or for each waypoint if it was smoothed.
void print_answer(Printer& print, const Answer& answer, const Frame& frame) {
  print(frame.world ? "row,col,x,y\n" : "row,col\n");
  const auto print_line = [&](Cell cell) {
    const Position at = frame.position(cell);
    if (!frame.world) return print(at.row, ',', at.col, '\n');
    const Point point = frame.point(cell);
    print(at.row, ',', at.col, ',', tidy(point.x), ',', tidy(point.y), '\n');
  };
  if (answer.legs) {
    for_each_stop(answer.legs->waypoints, frame, print_line);
  } else if (answer.path) {
    for_each_stop(*answer.path, frame, print_line);
  }
}

void print_maze_table(Printer& print, const Maze& maze) {
  for_each_spelt_row(maze, [&](const std::string& symbols) {
    for (const char& symbol : symbols) print(symbol, &symbol == &symbols.back() ? '\n' : ',');
  });
}

}  // namespace

void write_csv(std::ostream& out, const Maze& maze, const Answer* answer) {
  Printer print{out};
  answer != nullptr ? print_answer(print, *answer, maze.frame) : print_maze_table(print, maze);
  print.flush();
}

void write_query_header(std::ostream& out) {
  out << "from_row,from_col,to_row,to_col,found,steps,cost\n";
}

void write_query_row(std::ostream& out, const Maze& maze, const Answer& answer) {
  const Position from = maze.frame.position(answer.start);
  const Position to = maze.frame.position(answer.goal);
  Printer print{out};
  print(from.row, ',', from.col, ',', to.row, ',', to.col, answer.found() ? ",true," : ",false,");
  if (answer.path) {
    print(steps_of(*answer.path, maze.frame), ',',
          Fixed{in_positions(answer.path->cost(), maze.frame)}, '\n');
  } else {
    print(",\n");
  }
  print.flush();
}

}  // namespace mazeway
