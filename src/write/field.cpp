#include "write/field.hpp"

#include <cmath>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "write/printer.hpp"
#include "write/report.hpp"

namespace mazeway {
namespace {

/// Calls `visit(position, cost)` row by row. The cost is infinite where there is none.
template <class Visit>
[[gnu::flatten]] void for_each_cost(const DistanceField& field, const Frame& frame, Visit visit) {
  std::vector<double> costs(static_cast<std::size_t>(field.cols()));
  const double per_cell = in_positions(1, frame);
  for (Position at; at.row < frame.rows; ++at.row) {
    field.copy_row(frame.cell(at).row, costs);
    for (at.col = 0; at.col < frame.cols; ++at.col) visit(at, costs[frame.cell(at).col] * per_cell);
  }
}

/// A whole cost has no decimals, and any other reads back exactly.
void print_cost(Printer& print, double cost, std::string_view none) {
  if (std::isinf(cost)) return print(none);
  const bool whole = cost < 0x1p53 && cost == static_cast<double>(std::int64_t(cost));
  whole ? print(static_cast<std::int64_t>(cost)) : print(cost);
}

}  // namespace

void write_field_csv(std::ostream& out, const Maze& maze, const DistanceField& field) {
  Frame frame = maze.frame;
  frame.origin = Origin::top_left;
  Printer print{out};
  for_each_cost(field, frame, [&](Position at, double cost) {
    // An empty line would not count as a row.
    print_cost(print, cost, frame.cols == 1 ? R"("")" : "");
    print(at.col + 1 < frame.cols ? ',' : '\n');
  });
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
  for_each_cost(field, frame, [&](Position at, double cost) {
    at.col > 0 ? print(", ") : print(at.row == 0 ? "[" : "], [");
    print_cost(print, cost, "null");
  });
  print("]]}\n");
  print.flush();
}

void write_field_summary(std::ostream& out, const Maze& maze, const DistanceField& field) {
  const Frame& frame = maze.frame;
  std::size_t reached = 0;
  Position farthest = frame.position(field.sources().front());
  double most = 0;
  for_each_cost(field, frame, [&](Position at, double cost) {
    if (std::isinf(cost)) return;
    ++reached;
    if (cost <= most) return;
    most = cost;
    farthest = at;
  });
  out << "Reached " << counted(reached, frame.stride == 2 ? "room" : "cell") << " from "
      << (field.sources().size() > 1 ? counted(field.sources().size(), "source")
                                     : to_string(frame.position(field.sources().front())))
      << "; the farthest is " << to_string(farthest) << ", at cost " << rounded(most) << '\n';
}

}  // namespace mazeway
