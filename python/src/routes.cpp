#include "routes.hpp"

#include <mazeway/router.hpp>

#include "maze/course.hpp"

namespace mazeway::python {
namespace {

/// A router for one state of a maze. It holds no snapshot, so that edits need no copy.
struct Worker {
  Worker(const Snapshot& now, const RouteOptions& options)
      : maze(now),
        seen(now->grid.journal().revision()),
        course(*now, options),
        router(course.router()) {}

  /// The router follows edits, unless it works on a grid that the course derived.
  [[nodiscard]] bool serves(const Snapshot& now) const {
    if (maze.lock() != now) return false;
    const auto edits = now->grid.journal().since(seen);
    return &course.grid() == &now->grid || (edits && edits->empty());
  }

  std::weak_ptr<const Maze> maze;
  Revision seen;
  Course course;
  Router router;
};

/// What Python calls a Router. Each query borrows a worker, so threads may share one.
class SharedRouter {
 public:
  SharedRouter(SharedMaze maze, const RouteOptions& options)
      : maze_(std::move(maze)), options_(options) {
    rules_for(*maze_.snapshot(), options_);
  }
  SharedRouter(const SharedRouter&) = delete;
  SharedRouter& operator=(const SharedRouter&) = delete;

  Solution solution(const std::optional<Position>& from, const std::optional<Ends>& to) {
    const Snapshot maze = maze_.snapshot();
    const Cell start = start_of(*maze, from);
    const std::vector<Cell> goals = goals_of(*maze, to);
    std::unique_ptr<Worker> worker;
    if (!idle_.empty()) {
      worker = std::move(idle_.back());
      idle_.pop_back();
    }
    Answer answer = unlocked([&] {
      if (!worker || !worker->serves(maze)) worker = std::make_unique<Worker>(maze, options_);
      worker->course.check_ends(start, goals);
      return worker->course.route(worker->router, start, goals);
    });
    idle_.push_back(std::move(worker));
    return {maze, std::move(answer)};
  }

 private:
  SharedMaze maze_;
  RouteOptions options_;
  std::vector<std::unique_ptr<Worker>> idle_;
};

void bind_router(nb::module_& module) {
  nb::class_<SharedRouter>(module, "Router",
                           "Answers query after query by one set of rules, and sees the maze's "
                           "edits. Threads may share it.")
      .def(
          "__init__",
          [](SharedRouter* self, const SharedMaze& maze, std::optional<int> moves,
             const std::string& corners, double clearance, bool nearest, bool smooth) {
            new (self) SharedRouter{maze, options_of(moves, corners, clearance, nearest, smooth)};
          },
          "maze"_a, nb::kw_only(), "moves"_a = nb::none(), "corners"_a = "avoid",
          "clearance"_a = 0.0, "nearest"_a = false, "smooth"_a = false,
          "The rules are those of `mazeway.route`.")
      .def(
          "route",
          [](SharedRouter& self, const std::optional<Position>& start,
             const std::optional<Ends>& goal) {
            const Solution solution = self.solution(start, goal);
            return positions_of(solution.maze->frame, solution.answer.path);
          },
          "start"_a = nb::none(), "goal"_a = nb::none(),
          "A cheapest path to the goal, or to the cheapest of several, or None.")
      .def("solution", &SharedRouter::solution, "start"_a = nb::none(), "goal"_a = nb::none(),
           "`route` with its cost and its picture.");
}

}  // namespace

RouteOptions options_of(std::optional<int> moves, const std::string& corners, double clearance,
                        bool nearest, bool smooth) {
  RouteOptions options{.clearance = clearance, .nearest = nearest, .smooth = smooth};
  options.corners = choose<Corners>(
      "corners", corners,
      {{"avoid", Corners::avoid}, {"cut", Corners::cut}, {"squeeze", Corners::squeeze}});
  if (moves && moves != 4 && moves != 8) throw Error("moves must be 4 or 8");
  if (moves) options.moves = static_cast<Moves>(*moves);
  return options;
}

void bind_routes(nb::module_& module) {
  module.def(
      "route",
      [](const SharedMaze& shared, const std::optional<Position>& start,
         const std::optional<Ends>& goal, std::optional<int> moves, const std::string& corners,
         double clearance, bool nearest, bool smooth) {
        const RouteOptions options = options_of(moves, corners, clearance, nearest, smooth);
        return SharedRouter{shared, options}.solution(start, goal);
      },
      "maze"_a, "start"_a = nb::none(), "goal"_a = nb::none(), nb::kw_only(),
      "moves"_a = nb::none(), "corners"_a = "avoid", "clearance"_a = 0.0, "nearest"_a = false,
      "smooth"_a = false,
      "A cheapest path, over the maze's costs if it has any.\n\n"
      "`moves` is 4 or 8; by default 8 on game and robot maps. `corners` lets a diagonal pass no "
      "wall ('avoid'), one ('cut') or two ('squeeze'). `clearance` is the agent's radius. "
      "`nearest` "
      "gets as close as it can, and `smooth` adds waypoints.");
  module.def(
      "route_all",
      [](const SharedMaze& shared, const ArrayLike& rows, std::optional<int> moves,
         const std::string& corners, double clearance, bool nearest, bool smooth,
         const std::string& prepare, int threads) {
        RouteOptions options = options_of(moves, corners, clearance, nearest, smooth);
        options.prepare = choose<Prepare>(
            "prepare", prepare,
            {{"auto", Prepare::automatic}, {"never", Prepare::never}, {"always", Prepare::always}});
        return batch_of(
            shared, rows, threads,
            [&](const Maze& maze, std::span<const Query> queries, const Deliver& deliver,
                const BatchOptions& batch) { route_all(maze, queries, deliver, options, batch); });
      },
      "maze"_a, "queries"_a, nb::kw_only(), "moves"_a = nb::none(), "corners"_a = "avoid",
      "clearance"_a = 0.0, "nearest"_a = false, "smooth"_a = false, "prepare"_a = "auto",
      "threads"_a = 0,
      "`route` for each row of from_row, from_col, to_row, to_col, by default on all cores.\n\n"
      "`prepare` says whether to build an index first: 'auto', 'never' or 'always'.");
  bind_router(module);
}

}  // namespace mazeway::python
