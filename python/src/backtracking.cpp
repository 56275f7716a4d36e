#include <nanobind/stl/string_view.h>

#include <mazeway/explorer.hpp>
#include <mazeway/find_path.hpp>
#include <mazeway/solve.hpp>

#include "bindings.hpp"
#include "maze/explore.hpp"

namespace mazeway::python {
namespace {

/// An `Event`, with its cell as the user counts it.
struct Pass {
  Event event;
  Position cell;
};

struct Trace {
  Frame frame;
  Explorer explorer;
  bool started = false;

  Pass next() {
    const bool first = !std::exchange(started, true);
    if (!first && explorer.finished()) throw nb::stop_iteration();
    const Event event =
        first ? Event{Event::Kind::push, explorer.stack().peek().cell} : explorer.step();
    return {event, frame.position(event.cell)};
  }
};

void bind_trace(nb::module_& module) {
  nb::class_<Pass>(module, "Event", "What one pass of the search did.")
      .def_prop_ro(
          "kind", [](const Pass& self) { return to_string(self.event.kind); },
          "'push', 'reject', 'pop' or 'goal'.")
      .def_ro("cell", &Pass::cell, "The cell pushed, rejected, popped or reached.")
      .def_prop_ro(
          "why",
          [](const Pass& self) {
            return self.event.why ? std::optional{to_string(*self.event.why)} : std::nullopt;
          },
          "Why the cell was rejected.")
      .def_prop_ro(
          "doubled", [](const Pass& self) { return self.event.doubled; },
          "Whether a push had to double the stack's capacity first.")
      .def("__repr__", [](const Pass& self) {
        const std::string why =
            self.event.why ? ": " + std::string{to_string(*self.event.why)} : "";
        return nb::str{"<{} {}{}>"}.format(to_string(self.event.kind), self.cell, why);
      });

  nb::class_<Trace>(module, "Trace", "Yields the start's push, and then an `Event` for each pass.")
      .def(
          "__iter__", [](Trace& self) -> Trace& { return self; }, nb::rv_policy::none)
      .def("__next__", &Trace::next)
      .def_prop_ro(
          "stack",
          [](const Trace& self) {
            std::vector<std::pair<Position, std::string_view>> entries;
            for (const Entry entry : self.explorer.stack().items()) {
              entries.emplace_back(self.frame.position(entry.cell), to_string(entry.direction));
            }
            return entries;
          },
          "Each cell on the stack and the direction that it tries next, from the bottom up.")
      .def_prop_ro(
          "capacity", [](const Trace& self) { return self.explorer.stack().capacity(); },
          "The stack's capacity.")
      .def_prop_ro(
          "passes", [](const Trace& self) { return self.explorer.passes(); }, "The passes so far.")
      .def_prop_ro(
          "path", [](const Trace& self) { return positions_of(self.frame, self.explorer.path()); },
          "The path, once the goal is found.");

  module.def(
      "trace",
      [](const SharedMaze& shared, const std::optional<Position>& start,
         const std::optional<Ends>& goal, bool skip_dead_ends) {
        const Snapshot maze = with_ends(shared, start, goal);
        return Trace{maze->frame, explore(*maze, skip_dead_ends)};
      },
      "maze"_a, "start"_a = nb::none(), "goal"_a = nb::none(), nb::kw_only(),
      "skip_dead_ends"_a = false,
      "The search as taught, a pass at a time. It can take exponentially many, unless "
      "`skip_dead_ends` is set.");
}

}  // namespace

void bind_backtracking(nb::module_& module) {
  module.def(
      "find_path",
      [](const SharedMaze& shared, const std::optional<Position>& start,
         const std::optional<Ends>& goal) {
        const Search search{shared, start, goal};
        return search.result(
            unlocked([&] { return find_path(search.maze->grid, search.start, search.goals); }));
      },
      "maze"_a, "start"_a = nb::none(), "goal"_a = nb::none(),
      "The backtracking path, trying up, right, down and left, or None. It need not be short.\n\n"
      "`goal` is one position or several. Both ends default to the maze's own.");
  module.def(
      "solve",
      [](const SharedMaze& shared, const std::optional<Position>& start,
         const std::optional<Ends>& goal) {
        const Snapshot maze = with_ends(shared, start, goal);
        return Solution{maze, unlocked([&] { return solve(*maze); })};
      },
      "maze"_a, "start"_a = nb::none(), "goal"_a = nb::none(),
      "`find_path` as a `Solution`. On a drawing it follows the corridors' centre lines.");
  module.def(
      "solve_all",
      [](const SharedMaze& shared, const ArrayLike& rows, int threads) {
        return batch_of(shared, rows, threads, solve_all);
      },
      "maze"_a, "queries"_a, nb::kw_only(), "threads"_a = 0,
      "`solve` for each row of from_row, from_col, to_row, to_col, by default on all cores.");
  bind_trace(module);
}

}  // namespace mazeway::python
