#include "write/field.hpp"

#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "write/printer.hpp"
#include "write/report.hpp"

namespace mazeway {
namespace {

std::optional<double> cost_at(Position at, const Frame& frame, const DistanceField& field) {
  const std::optional<double> cost = field.cost(frame.cell(at));
  if (!cost) return std::nullopt;
  return in_positions(*cost, frame);
}

/// A whole cost has no decimals, and any other reads back exactly.
void print_cost(Printer& print, std::optional<double> cost, std::string_view none) {
  if (!cost) return print(none);
  const bool whole = *cost < 0x1p53 && *cost == static_cast<double>(std::int64_t(*cost));
  whole ? print(static_cast<std::int64_t>(*cost)) : print(*cost);
}

}  // namespace

void write_field_csv(std::ostream& out, const Maze& maze, const DistanceField& field) {
  Frame frame = maze.frame;
  frame.origin = Origin::top_left;
  Printer print{out};
  for (int row = 0; row < frame.rows; ++row) {
    for (int col = 0; col < frame.cols; ++col) {
      // An empty line would not count as a row.
      print_cost(print, cost_at({row, col}, frame, field), frame.cols == 1 ? R"("")" : "");
      print(col + 1 < frame.cols ? ',' : '\n');
    }
  }
  print.flush();
}

void write_field_json(std::ostream& out, const Maze& maze, const DistanceField& field) {
  const Frame& frame = maze.frame;
  Printer print{out};
  print(R"({"rows": )", frame.rows, R"(, "cols": )", frame.cols, R"(, "sources": [)");
  std::string_view before;
  for (const Cell source : field.sources()) {
    const Position at = frame.position(source);
    print(std::exchange(before, ", "), '[', at.row, ", ", at.col, ']');
  }
  print(R"(], "costs": [)");
  for (int row = 0; row < frame.rows; ++row) {
    print(row == 0 ? "[" : "], [");
    for (int col = 0; col < frame.cols; ++col) {
      if (col > 0) print(", ");
      print_cost(print, cost_at({row, col}, frame, field), "null");
    }
  }
  print("]]}\n");
  print.flush();
}

void write_field_summary(std::ostream& out, const Maze& maze, const DistanceField& field) {
  const Frame& frame = maze.frame;
  std::size_t reached = 0;
  Position farthest = frame.position(field.sources().front());
  double most = 0;
  for (Position at; at.row < frame.rows; ++at.row) {
    for (at.col = 0; at.col < frame.cols; ++at.col) {
      const std::optional<double> cost = cost_at(at, frame, field);
      reached += cost.has_value();
      if (cost <= most) continue;
      most = *cost;
      farthest = at;
    }
  }
  out << "Reached " << counted(reached, frame.stride == 2 ? "room" : "cell") << " from "
      << (field.sources().size() > 1 ? counted(field.sources().size(), "source")
                                     : to_string(frame.position(field.sources().front())))
      << "; the farthest is " << to_string(farthest) << ", at cost " << rounded(most) << '\n';
}

}  // namespace mazeway
