#include <string>
#include <string_view>
#include <utility>

#include "write/printer.hpp"
#include "write/report.hpp"
#include "write/writers.hpp"

namespace mazeway {
namespace {

/// Prints `, "key": [...]`, with `print_item` for each cell.
template <class Cells, class PrintItem>
void print_list(Printer& print, std::string_view key, const Cells& cells, const Frame& frame,
                PrintItem print_item) {
  print(", \"", key, "\": [");
  bool first = true;
  for_each_stop(cells, frame, [&](Cell cell) {
    if (!std::exchange(first, false)) print(", ");
    print_item(cell);
  });
  print(']');
}

void print_position(Printer& print, Position at) { print('[', at.row, ", ", at.col, ']'); }

template <class Cells>
void print_positions(Printer& print, std::string_view key, const Cells& cells, const Frame& frame) {
  print_list(print, key, cells, frame,
             [&](Cell cell) { print_position(print, frame.position(cell)); });
}

/// On a robot map, the same walk in metres.
template <class Cells>
void print_metres(Printer& print, const Cells& cells, double length, const Frame& frame) {
  if (!frame.world) return;
  print(R"(, "length_metres": )", in_metres(length, *frame.world));
  print_list(print, "points", cells, frame, [&](Cell cell) {
    const Point point = frame.point(cell);
    print('[', tidy(point.x), ", ", tidy(point.y), ']');
  });
}

void print_legs(Printer& print, const Legs& legs, const Frame& frame) {
  print(R"(, "smooth": {"length": )", in_positions(legs.length, frame), R"(, "cost": )",
        in_positions(legs.cost, frame));
  print_positions(print, "waypoints", legs.waypoints, frame);
  print_metres(print, legs.waypoints, legs.length, frame);
  print('}');
}

void print_answer_object(Printer& print, const Answer& answer, const Frame& frame) {
  print(R"({"found": )", answer.found() ? "true" : "false", R"(, "start": )");
  print_position(print, frame.position(answer.start));
  print(R"(, "goal": )");
  print_position(print, frame.position(answer.goal));
  if (!answer.path) {
    print(R"(, "steps": null, "cost": null, "path": [])");
    if (frame.world) print(R"(, "length_metres": null, "points": [])");
    return print("}\n");
  }
  const Path& path = *answer.path;
  print(R"(, "steps": )", steps_of(path, frame), R"(, "cost": )", in_positions(path.cost(), frame));
  print_positions(print, "path", path, frame);
  print_metres(print, path, path.length(), frame);
  if (answer.stopped_short) {
    print(R"(, "stopped_short": true, "reached": )");
    print_position(print, frame.position(path.goal()));
  }
  if (answer.legs) print_legs(print, *answer.legs, frame);
  print("}\n");
}

void print_maze_lists(Printer& print, const Maze& maze) {
  std::string_view before_row = "[[";
  for_each_spelt_row(maze, [&](const std::string& symbols) {
    std::string_view before = std::exchange(before_row, "],\n [");
    for (const char symbol : symbols) print(std::exchange(before, ", "), '"', symbol, '"');
  });
  print("]]\n");
}

}  // namespace

void write_json(std::ostream& out, const Maze& maze, const Answer* answer) {
  Printer print{out};
  answer != nullptr ? print_answer_object(print, *answer, maze.frame)
                    : print_maze_lists(print, maze);
  print.flush();
}

}  // namespace mazeway
