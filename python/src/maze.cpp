#include <algorithm>

#include "bindings.hpp"

namespace mazeway::python {
namespace {

using OptionalTable = std::optional<ArrayLike>;

void set_ends(Maze& maze, const std::optional<Position>& start, const std::optional<Ends>& goals) {
  if (start) maze.set_start(start_of(maze, start));
  if (goals) maze.set_goals(goals_of(maze, goals));
}

/// Gives the maze costs. As in a file, 0 is a wall.
void set_costs(Maze& maze, nb::handle table) {
  const Grid passable = grid_of(table, Fill::open);
  if (passable.rows() != maze.grid.rows() || passable.cols() != maze.grid.cols()) {
    throw Error("costs must have the shape of the maze");
  }
  maze.costs = costs_of(numpy("where")(table, table, 1));
  std::vector<Word> words(passable.words().size());
  std::ranges::transform(passable.words(), maze.grid.words(), words.begin(), std::bit_and{});
  maze.grid = {passable.rows(), passable.cols(), std::move(words)};
}

SharedMaze make_maze(const OptionalTable& walls, const OptionalTable& open,
                     const OptionalTable& costs, const std::optional<Position>& start,
                     const std::optional<Ends>& goal) {
  if (walls && open) throw Error("give walls= or open=, not both");
  if (!walls && !open && !costs) throw Error("give walls=, open= or costs=");
  Maze maze{walls  ? grid_of(table_of(*walls, "walls"), Fill::walls)
            : open ? grid_of(table_of(*open, "open"), Fill::open)
                   : grid_of(table_of(*costs, "costs"), Fill::open)};
  if (costs) set_costs(maze, table_of(*costs, "costs"));
  set_ends(maze, start, goal);
  return SharedMaze{std::move(maze)};
}

/// The original would no longer show the maze as it is.
void forget_original(Maze& maze) {
  maze.picture.reset();
  maze.spelling.reset();
}

template <bool Open>
void set_open(SharedMaze& shared, Position cell) {
  Maze& maze = shared.edit();
  maze.grid.set_open({cell.row, cell.col}, Open);
  forget_original(maze);
}

void set_cost(SharedMaze& shared, Position cell, double cost) {
  if (const Snapshot maze = shared.snapshot(); !maze->costs) {
    Costs costs{maze->grid.rows(), maze->grid.cols()};
    costs.set({cell.row, cell.col}, cost);
    shared.renew().costs = std::move(costs);
  }
  Maze& maze = shared.edit();
  maze.costs->set({cell.row, cell.col}, cost);
  forget_original(maze);
}

template <class T, class Value>
Array<T> table_by_cell(const Grid& grid, Value value) {
  auto table = Array<T>::empty(grid.rows(), grid.cols());
  T* next = table.data();
  for (Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < grid.cols(); ++cell.col) *next++ = value(cell);
  }
  table.attr("setflags")("write"_a = false);
  return table;
}

void bind_cells(nb::class_<SharedMaze>& type) {
  type.def_prop_ro(
          "walls",
          [](const SharedMaze& self) {
            const Snapshot maze = self.snapshot();
            return table_by_cell<bool>(maze->grid,
                                       [&](Cell cell) { return !maze->grid.is_open(cell); });
          },
          "A read-only copy of the cells, true at walls. In a wall maze, room r,c is cell "
          "2r+1,2c+1.")
      .def_prop_ro(
          "costs",
          [](const SharedMaze& self) -> std::optional<Array<double>> {
            const Snapshot maze = self.snapshot();
            if (!maze->costs) return std::nullopt;
            return table_by_cell<double>(maze->grid, [&](Cell cell) {
              return maze->grid.is_open(cell) ? (*maze->costs)[cell] : 0;
            });
          },
          "A read-only copy of what it costs to enter each cell, with 0 at walls.")
      .def(
          "is_open",
          [](const SharedMaze& self, Position cell) {
            return self.snapshot()->grid.is_open({cell.row, cell.col});
          },
          "cell"_a, "False for a wall, and for a cell that is outside.")
      .def("open", set_open<true>, "cell"_a, "Removes a wall. Routers see it at their next query.")
      .def("close", set_open<false>, "cell"_a, "Makes a cell a wall.")
      .def("set_cost", set_cost, "cell"_a, "cost"_a,
           "Sets what it costs to enter a cell: a finite number above 0.");
}

void bind_ends(nb::class_<SharedMaze>& type) {
  type.def_prop_rw(
          "start",
          [](const SharedMaze& self) -> std::optional<Position> {
            const Snapshot maze = self.snapshot();
            return maze->has_start() ? std::optional{maze->frame.position(maze->start())}
                                     : std::nullopt;
          },
          [](SharedMaze& self, Position start) { set_ends(self.edit(), start, {}); },
          "Where searches start, unless they are told otherwise.")
      .def_prop_rw(
          "goals",
          [](const SharedMaze& self) {
            const Snapshot maze = self.snapshot();
            std::vector<Position> goals;
            if (!maze->has_goals()) return goals;
            for (const Cell goal : maze->goals()) goals.push_back(maze->frame.position(goal));
            return goals;
          },
          [](SharedMaze& self, const Ends& goals) { set_ends(self.edit(), {}, goals); },
          "Where searches may end, unless they are told otherwise.")
      .def(
          "position",
          [](const SharedMaze& self, double x, double y) {
            return self.snapshot()->frame.position(Point{x, y});
          },
          "x"_a, "y"_a, "The position that holds a point, which is in metres on a robot map.")
      .def(
          "point",
          [](const SharedMaze& self, Position at) {
            const Snapshot maze = self.snapshot();
            const Point point = maze->frame.point(maze->locate(at, "position"));
            return std::pair{point.x, point.y};
          },
          "position"_a, "The middle of a position as (x, y), in metres on a robot map.");
}

}  // namespace

Snapshot with_ends(const SharedMaze& maze, const std::optional<Position>& start,
                   const std::optional<Ends>& goals) {
  if (!start && !goals) return maze.snapshot();
  const auto copy = std::make_shared<Maze>(*maze.snapshot());
  set_ends(*copy, start, goals);
  return copy;
}

void bind_maze(nb::module_& module) {
  nb::class_<SharedMaze> type{module, "Maze",
                              "A grid of walls and open cells, with any ends and costs."};
  type.def(
          "__init__",
          [](SharedMaze* self, const OptionalTable& walls, const OptionalTable& open,
             const OptionalTable& costs, const std::optional<Position>& start,
             const std::optional<Ends>& goal) {
            new (self) SharedMaze{make_maze(walls, open, costs, start, goal)};
          },
          nb::kw_only(), "walls"_a = nb::none(), "open"_a = nb::none(), "costs"_a = nb::none(),
          "start"_a = nb::none(), "goal"_a = nb::none(),
          "Copies an array or nested lists. The keyword says what true, or anything but 0, means: "
          "`walls` or `open`. `costs` may join either or stand alone, and a cost of 0 is a wall.")
      .def_prop_ro(
          "shape",
          [](const SharedMaze& self) {
            return std::pair{self.snapshot()->frame.rows, self.snapshot()->frame.cols};
          },
          "The rows and columns of positions.")
      .def_prop_ro(
          "inferred",
          [](const SharedMaze& self) {
            const Snapshot maze = self.snapshot();
            std::vector<nb::str> phrases;
            for (const std::string& phrase : maze->inferred) phrases.push_back(text_of(phrase));
            return phrases;
          },
          "What the reader worked out for itself, such as the wall symbol.")
      .def(
          "copy", [](const SharedMaze& self) { return SharedMaze{*self.snapshot()}; },
          "A maze that is edited apart from this one.")
      .def("__repr__",
           [](const SharedMaze& self) {
             const Frame frame = self.snapshot()->frame;
             return nb::str{"<Maze of {} by {}>"}.format(frame.rows, frame.cols);
           })
      .def("_repr_png_", [](const SharedMaze& self) { return png_of(*self.snapshot(), nullptr); });
  bind_cells(type);
  bind_ends(type);
}

}  // namespace mazeway::python
