#include <limits>
#include <sstream>
#include <vector>

#include <nanobind/stl/filesystem.h>

#include <mazeway/save.hpp>

#include "maze/course.hpp"
#include "routes.hpp"
#include "write/heat_map.hpp"
#include "write/output_file.hpp"

namespace mazeway::python {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

struct Field {
  Snapshot maze;
  RouteOptions options;
  Flow flow;
  DistanceField field;

  [[nodiscard]] std::optional<double> cost(Position at) const {
    return in_positions(field.cost(maze->locate(at, "position")), maze->frame);
  }

  [[nodiscard]] std::optional<Path> path(Position at) const {
    std::optional<Path> walk = field.path(maze->locate(at, "position"));
    if (!walk || maze->frame.stride == 1) return walk;
    // Only an answer is sure to run through the middles of the rooms.
    const Cell start = walk->start();
    const Cell goal = walk->goal();
    return Course{*maze, options}.answer(start, {&goal, 1}, std::move(walk)).path;
  }

  [[nodiscard]] std::optional<Position> next_step(Position at) const {
    std::optional<Cell> next = field.next_step(maze->locate(at, "position"));
    if (next && maze->frame.stride == 2) {
      const std::vector<Cell> cells = path(at)->cells();
      next = flow == Flow::inward ? cells[2] : cells[cells.size() - 3];
    }
    return next ? std::optional{maze->frame.position(*next)} : std::nullopt;
  }

  [[nodiscard]] Array<double> costs() const {
    const Frame& frame = maze->frame;
    auto table = Array<double>::empty(frame.rows, frame.cols);
    unlocked([&, next = table.data()]() mutable {
      std::vector<double> row(static_cast<std::size_t>(field.cols()));
      for (Position at; at.row < frame.rows; ++at.row) {
        field.copy_row(frame.cell({at.row, 0}).row, row);
        for (at.col = 0; at.col < frame.cols; ++at.col) {
          *next++ = row[static_cast<std::size_t>(frame.cell(at).col)] / frame.stride;
        }
      }
    });
    return table;
  }

  void save(const std::filesystem::path& file) const {
    if (form_of(file) != Form::png) throw Error({file.string()}, "a heat map is written as .png");
    unlocked([&] {
      write_file(file, maze->files, [&](std::ostream& out) { write_heat_map(out, *maze, field); });
    });
  }

  [[nodiscard]] nb::bytes png() const {
    std::ostringstream out;
    unlocked([&] { write_heat_map(out, *maze, field); });
    return nb::bytes{out.view().data(), out.view().size()};
  }
};

Field measure(const SharedMaze& shared, const std::optional<Ends>& sources,
              std::optional<int> moves, const std::string& corners, double clearance,
              std::optional<double> limit, const std::string& way) {
  const Snapshot maze = shared.snapshot();
  const RouteOptions options = options_of(moves, corners, clearance);
  const auto flow =
      choose<Flow>("flow", way, {{"outward", Flow::outward}, {"inward", Flow::inward}});
  const std::vector cells =
      sources ? goals_of(*maze, sources, "source") : std::vector{maze->start()};
  const FieldOptions bounds{limit.value_or(infinity) * maze->frame.stride, flow};
  return {maze, options, flow, unlocked([&] { return distances(*maze, cells, options, bounds); })};
}

}  // namespace

void bind_distances(nb::module_& module) {
  nb::class_<Field>(module, "DistanceField",
                    "The least cost between each position and its nearest source. It sees no later "
                    "edits.")
      .def_prop_ro("costs", &Field::costs,
                   "A new array of every cost, with infinity where there is none.")
      .def("cost", &Field::cost, "position"_a, "None for a wall, or what is cut off or too far.")
      .def("next_step", &Field::next_step, "position"_a,
           "The neighbour that is one step nearer to a source, or None.")
      .def(
          "path",
          [](const Field& self, Position at) {
            return positions_of(self.maze->frame, self.path(at));
          },
          "position"_a, "A cheapest path between a position and a source, with the flow, or None.")
      .def("_repr_png_", &Field::png);
  module.def("distances", measure, "maze"_a, "sources"_a = nb::none(), nb::kw_only(),
             "moves"_a = nb::none(), "corners"_a = "avoid", "clearance"_a = 0.0,
             "limit"_a = nb::none(), "flow"_a = "outward",
             "The cost to every position from one source or several, by default the start.\n\n"
             "Positions that cost more than `limit` are left out. With `flow='inward'` walks lead "
             "to the sources, as a crowd's do.");
  module.def(
      "save", [](const std::filesystem::path& file, const Field& field) { field.save(file); },
      "file"_a, "field"_a, "Writes a distance field as a heat map in .png.");
}

}  // namespace mazeway::python
