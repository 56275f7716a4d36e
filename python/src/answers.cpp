#include <limits>
#include <sstream>

#include <mazeway/save.hpp>

#include "bindings.hpp"
#include "write/report.hpp"
#include "write/writers.hpp"

namespace mazeway::python {
namespace {

std::optional<std::size_t> steps(const Maze& maze, const Answer& answer) {
  return answer.path ? std::optional{steps_of(*answer.path, maze.frame)} : std::nullopt;
}

std::optional<double> cost(const Maze& maze, const Answer& answer) {
  return answer.path ? std::optional{in_positions(answer.path->cost(), maze.frame)} : std::nullopt;
}

void bind_solution(nb::module_& module) {
  nb::class_<Solution>(module, "Solution",
                       "The outcome of one search, with the maze as it was then. It is true if "
                       "the goal was reached.")
      .def_prop_ro(
          "found", [](const Solution& self) { return self.answer.found(); },
          "Whether the goal was reached.")
      .def("__bool__", [](const Solution& self) { return self.answer.found(); })
      .def_prop_ro(
          "start",
          [](const Solution& self) { return self.maze->frame.position(self.answer.start); },
          "Where the search began.")
      .def_prop_ro(
          "goal", [](const Solution& self) { return self.maze->frame.position(self.answer.goal); },
          "The goal that was reached, or else the one that was aimed for.")
      .def_prop_ro(
          "path",
          [](const Solution& self) { return positions_of(self.maze->frame, self.answer.path); },
          "An N×2 array, or None. With `nearest` it may stop short.")
      .def_prop_ro(
          "steps", [](const Solution& self) { return steps(*self.maze, self.answer); },
          "The number of moves.")
      .def_prop_ro(
          "cost", [](const Solution& self) { return cost(*self.maze, self.answer); },
          "Each move's length times the cost of the cell that it enters.")
      .def_prop_ro(
          "waypoints",
          [](const Solution& self) -> std::optional<Positions> {
            if (!self.answer.legs) return std::nullopt;
            return positions_of(self.maze->frame, self.answer.legs->waypoints);
          },
          "The ends of the straight legs, if `smooth` was asked for.")
      .def("__repr__",
           [](const Solution& self) {
             std::ostringstream out;
             write_summary(out, *self.maze, self.answer);
             return nb::str{"<{}>"}.format(text_of(out.view()).attr("strip")());
           })
      .def("_repr_png_", [](const Solution& self) { return png_of(*self.maze, &self.answer); });
}

template <class T, class Value>
Array<T> column_of(const Batch& batch, Value value) {
  auto column = Array<T>::empty(batch.answers.size());
  std::ranges::transform(batch.answers, column.data(), value);
  return column;
}

void bind_batch(nb::module_& module) {
  nb::class_<Batch>(module, "Batch", "A `Solution` for each query, in their order.")
      .def("__len__", [](const Batch& self) { return self.answers.size(); })
      .def(
          "__getitem__",
          [](const Batch& self, std::ptrdiff_t index) {
            if (index < 0) index += std::ssize(self.answers);
            if (index < 0 || index >= std::ssize(self.answers)) {
              throw nb::index_error("there is no such query");
            }
            return Solution{self.maze, self.answers[index]};
          },
          "index"_a)
      .def("__iter__",
           [](nb::pointer_and_handle<Batch> self) {
             return nb::steal<nb::typed<nb::iterator, Solution>>(PySeqIter_New(self.h.ptr()));
           })
      .def_prop_ro(
          "found", [](const Batch& self) { return column_of<bool>(self, &Answer::found); },
          "Whether each goal was reached.")
      .def_prop_ro(
          "steps",
          [](const Batch& self) {
            return column_of<std::int64_t>(self, [&](const Answer& answer) {
              return answer.path ? static_cast<std::int64_t>(*steps(*self.maze, answer)) : -1;
            });
          },
          "Each path's number of moves, or -1 where there is none.")
      .def_prop_ro(
          "costs",
          [](const Batch& self) {
            return column_of<double>(self, [&](const Answer& answer) {
              return cost(*self.maze, answer).value_or(std::numeric_limits<double>::infinity());
            });
          },
          "Each path's cost, or infinity where there is none.");
}

}  // namespace

nb::bytes png_of(const Maze& maze, const Answer* answer) {
  std::ostringstream out;
  unlocked([&] { write(out, Form::png, maze, answer); });
  return nb::bytes{out.view().data(), out.view().size()};
}

void bind_answers(nb::module_& module) {
  bind_solution(module);
  bind_batch(module);
}

}  // namespace mazeway::python
