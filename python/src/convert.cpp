#include "convert.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <thread>

#include <nanobind/ndarray.h>

#include "write/report.hpp"

namespace mazeway::python {
namespace {

template <class T>
using Dense = nb::ndarray<const T, nb::ndim<2>, nb::c_contig, nb::device::cpu>;

template <class T>
Dense<T> dense(nb::handle array, const char* dtype) {
  return nb::cast<Dense<T>>(numpy("require")(array, dtype, "CA"));
}

std::string printed(nb::handle value) { return nb::cast<std::string>(nb::str{value}); }

char kind_of(nb::handle array) { return printed(array.attr("dtype").attr("kind"))[0]; }

[[noreturn]] void refuse(nb::handle array, const std::string& wanted) {
  throw Error(wanted + ", not an array of shape " + printed(array.attr("shape")) + " and dtype " +
              printed(array.attr("dtype")));
}

/// The positions in a table of whole numbers that has `per_row` of them in each row.
std::vector<Position> positions_in(nb::handle rows, int per_row, const std::string& wanted) {
  const nb::object array = numpy("asarray")(rows);
  const auto shape = nb::cast<std::vector<std::int64_t>>(array.attr("shape"));
  if (!shape.empty() && shape[0] == 0) return {};
  const char kind = kind_of(array);
  if (shape.size() != 2 || shape[1] != 2L * per_row || (kind != 'i' && kind != 'u')) {
    refuse(array, wanted);
  }
  // As floats, numbers that are too large stay too large.
  const Dense<double> numbers = dense<double>(array, "float64");
  const auto number = [&](std::size_t i) {
    constexpr double limit = std::numeric_limits<int>::max();
    if (std::abs(numbers.data()[i]) > limit) throw Error("a position is outside the maze");
    return static_cast<int>(numbers.data()[i]);
  };
  std::vector<Position> positions(numbers.size() / 2);
  for (std::size_t i = 0; i < positions.size(); ++i) {
    positions[i] = {number(2 * i), number(2 * i + 1)};
  }
  return positions;
}

}  // namespace

void relock(PyThreadState* thread) {
  try {
    PyEval_RestoreThread(thread);
  } catch (...) {
    // Once Python is exiting, it unwinds a daemon thread that asks for the GIL, which would abort
    // the process. Such a thread waits for the end instead, as it does from Python 3.14.
    for (;;) std::this_thread::sleep_for(std::chrono::hours{1});
  }
}

nb::object table_of(nb::handle values, const char* role) {
  nb::object array = numpy("asarray")(values);
  if (kind_of(array) == 'U' || kind_of(array) == 'S') {
    throw Error(std::string{role} + " holds text; read a typed maze with mazeway.parse");
  }
  const auto shape = nb::cast<std::vector<std::int64_t>>(array.attr("shape"));
  if (shape.size() != 2 || std::strchr("biuf", kind_of(array)) == nullptr) {
    refuse(array, std::string{role} + " must be rows and columns of numbers or booleans");
  }
  Grid::check_size(shape[0], shape[1]);
  if (kind_of(array) == 'f' && nb::bool_{numpy("isnan")(array).attr("any")()}) {
    throw Error(std::string{role} + " holds NaN; replace it with numpy.nan_to_num");
  }
  return array;
}

Grid grid_of(nb::handle table, Fill truth) {
  const auto bits = dense<std::uint8_t>(
      numpy("packbits")(numpy("asarray")(table, "bool"), "axis"_a = 1, "bitorder"_a = "little"),
      "uint8");
  const auto cols = nb::cast<int>(table.attr("shape")[1]);
  std::vector<Word> words(bits.shape(0) * Grid::words_for(cols));
  for (std::size_t row = 0; row < bits.shape(0); ++row) {
    std::memcpy(&words[row * Grid::words_for(cols)], &bits(row, 0), bits.shape(1));
  }
  if (truth == Fill::walls) {
    for (Word& word : words) word = ~word;
  }
  return {static_cast<int>(bits.shape(0)), cols, std::move(words)};
}

Costs costs_of(nb::handle table) {
  const Dense<double> values = dense<double>(table, "float64");
  return {static_cast<int>(values.shape(0)), static_cast<int>(values.shape(1)),
          std::vector<double>(values.data(), values.data() + values.size())};
}

std::vector<Query> queries_of(const Maze& maze, nb::handle rows) {
  const std::vector<Position> ends = positions_in(
      rows, 2, "queries must be rows of four whole numbers: from_row, from_col, to_row, to_col");
  std::vector<Query> queries(ends.size() / 2);
  for (std::size_t i = 0; i < queries.size(); ++i) {
    queries[i] = {maze.locate(ends[2 * i], "start"), maze.locate(ends[2 * i + 1], "goal")};
  }
  return queries;
}

Path path_of(const Maze& maze, nb::handle positions) {
  const std::vector<Position> stops =
      positions_in(positions, 1, "a path must be rows of two whole numbers");
  if (stops.empty()) throw Error("the path is empty; it needs at least its start");
  Path path{maze.locate(stops[0], "path's start")};
  for (const Position stop : std::span{stops}.subspan(1)) {
    const Cell next = maze.locate(stop, "path's position");
    const Move move = move_towards(path.goal(), next);
    if (next != path.goal() + offset(move) * maze.frame.stride) {
      throw Error("the path's position " + to_string(stop) + " is not next to the one before it");
    }
    path.extend(move, maze.frame.stride);
  }
  return path;
}

Positions positions_of(const Frame& frame, const Path& path) {
  if (frame.stride != 1) return positions_of(frame, path.cells());
  auto array = Positions::empty(path.size(), 2);
  path.copy_to({reinterpret_cast<Cell*>(array.data()), path.size()});
  return array;
}

std::optional<Positions> positions_of(const Frame& frame, const std::optional<Path>& path) {
  return path ? std::optional{positions_of(frame, *path)} : std::nullopt;
}

Positions positions_of(const Frame& frame, const std::vector<Cell>& cells) {
  std::vector<Position> stops;
  for_each_stop(cells, frame, [&](Cell cell) { stops.push_back(frame.position(cell)); });
  auto array = Positions::empty(stops.size(), 2);
  std::ranges::copy(stops, reinterpret_cast<Position*>(array.data()));
  return array;
}

std::optional<double> in_positions(std::optional<double> cost, const Frame& frame) {
  return cost ? std::optional{mazeway::in_positions(*cost, frame)} : std::nullopt;
}

Cell start_of(const Maze& maze, const std::optional<Position>& start) {
  return start ? maze.locate(*start, "start") : maze.start();
}

std::vector<Cell> goals_of(const Maze& maze, const std::optional<Ends>& goals,
                           std::string_view role) {
  if (!goals) return {maze.goals().begin(), maze.goals().end()};
  if (each_of(*goals).empty()) throw Error("give at least one " + std::string{role});
  std::vector<Cell> cells;
  for (const Position at : each_of(*goals)) cells.push_back(maze.locate(at, role));
  return cells;
}

nb::str text_of(std::string_view bytes) {
  PyObject* const text = PyUnicode_DecodeUTF8(bytes.data(), std::ssize(bytes), "backslashreplace");
  if (text == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(text);
}

}  // namespace mazeway::python
