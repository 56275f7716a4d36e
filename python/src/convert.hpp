#pragma once

// Between Python's values and the library's. Python counts as the command does: in positions, which
// are rooms in a wall maze and cells in any other.

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <mazeway/maze.hpp>
#include <mazeway/path.hpp>

#include "array.hpp"

namespace mazeway::python {

using namespace nb::literals;

/// N×2.
using Positions = Array<int>;

/// One position, or several.
using Ends = std::variant<Position, std::vector<Position>>;

inline std::span<const Position> each_of(const Ends& ends) {
  if (const auto* one = std::get_if<Position>(&ends)) return {one, 1};
  return std::get<1>(ends);
}

/// Takes the GIL back.
void relock(PyThreadState* thread);

/// Runs `work`, which must touch no Python object, while other threads may run.
template <class Work>
auto unlocked(Work work) {
  const std::unique_ptr<PyThreadState, decltype(&relock)> released{PyEval_SaveThread(), relock};
  return work();
}

/// The value that `name` picks. Throws, listing the choices, if it picks none.
template <class Value>
Value choose(std::string_view option, std::string_view name,
             std::initializer_list<std::pair<std::string_view, Value>> choices) {
  std::string known;
  for (const auto& [choice, value] : choices) {
    if (choice == name) return value;
    known += (known.empty() ? "'" : ", '") + std::string{choice} + "'";
  }
  throw Error(std::string{option} + " is '" + std::string{name} + "'; choose from " + known);
}

/// A table of numbers as an array. Throws, calling it by its `role`, at anything else.
nb::object table_of(nb::handle values, const char* role);
/// From a table in which whatever is not 0 means `truth`.
Grid grid_of(nb::handle table, Fill truth);
Costs costs_of(nb::handle table);

/// A `Query` for each row of from_row, from_col, to_row, to_col.
std::vector<Query> queries_of(const Maze& maze, nb::handle rows);
/// From an N×2 array of neighbouring positions.
Path path_of(const Maze& maze, nb::handle positions);

Positions positions_of(const Frame& frame, const Path& path);
std::optional<Positions> positions_of(const Frame& frame, const std::optional<Path>& path);
Positions positions_of(const Frame& frame, const std::vector<Cell>& cells);

std::optional<double> in_positions(std::optional<double> cost, const Frame& frame);

/// These two fall back on the maze's own.
Cell start_of(const Maze& maze, const std::optional<Position>& start);
std::vector<Cell> goals_of(const Maze& maze, const std::optional<Ends>& goals,
                           std::string_view role = "goal");

/// Text for Python. File names and quoted input need not be UTF-8.
nb::str text_of(std::string_view bytes);

}  // namespace mazeway::python

/// A position is any two whole numbers going in, and a tuple coming out.
template <>
struct nb::detail::type_caster<mazeway::Position> {
  NB_TYPE_CASTER(mazeway::Position, io_name("collections.abc.Sequence[int]", "tuple[int, int]"))

  // nanobind's own conversion would also take strings, and round NumPy's floats.
  bool from_python(handle source, std::uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    const auto read = [&](Py_ssize_t index, int& number) {
      const object item = steal(PySequence_GetItem(source.ptr(), index));
      const object whole = steal(item.is_valid() ? PyNumber_Index(item.ptr()) : nullptr);
      return whole.is_valid() && try_cast(whole, number);
    };
    const bool is_pair = PySequence_Check(source.ptr()) != 0 && PySequence_Size(source.ptr()) == 2;
    if (is_pair && read(0, value.row) && read(1, value.col)) return true;
    PyErr_Clear();
    return false;
  }

  static handle from_cpp(mazeway::Position at, rv_policy, cleanup_list*) noexcept {
    return Py_BuildValue("(ii)", at.row, at.col);
  }
};
