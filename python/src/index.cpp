#include <mazeway/route_index.hpp>

#include "maze/course.hpp"
#include "routes.hpp"

namespace mazeway::python {
namespace {

/// An index, and what it refers to.
struct Built {
  Built(Snapshot from, const RouteOptions& options)
      : maze(std::move(from)), course(*maze, options), index(course.grid(), course.rules()) {}

  Snapshot maze;
  Course course;
  RouteIndex index;
};

class Index {
 public:
  Index(SharedMaze maze, const RouteOptions& options) : maze_(std::move(maze)) {
    const Snapshot now = maze_.snapshot();
    if (now->costs) throw Error("an index takes no costs; use a Router");
    built_ = unlocked([&] { return std::make_shared<const Built>(now, options); });
    checked_ = now;
  }

  std::optional<Positions> route(Position from, Position to) {
    const Query ends = query(from, to);
    const Answer answer = unlocked([&] {
      return built_->course.answer(ends.start, {&ends.goal, 1},
                                   built_->index.route(ends.start, ends.goal));
    });
    return positions_of(built_->maze->frame, answer.path);
  }

  std::optional<double> distance(Position from, Position to) {
    const Query ends = query(from, to);
    const auto length = unlocked([&] { return built_->index.distance(ends.start, ends.goal); });
    return in_positions(length, built_->maze->frame);
  }

  bool connected(Position from, Position to) {
    const Query ends = query(from, to);
    return built_->index.connected(ends.start, ends.goal);
  }

 private:
  Query query(Position from, Position to) {
    const Snapshot now = maze_.snapshot();
    if (now != checked_ && (now->costs || now->grid != built_->maze->grid)) {
      throw Error("the maze was edited after the index was built; build another, or use a Router");
    }
    checked_ = now;
    const Query ends{now->locate(from, "start"), now->locate(to, "goal")};
    built_->course.check_ends(ends.start, {&ends.goal, 1});
    return ends;
  }

  SharedMaze maze_;
  std::shared_ptr<const Built> built_;
  /// The last state of the maze that was seen to match the index.
  Snapshot checked_;
};

}  // namespace

void bind_index(nb::module_& module) {
  nb::class_<Index>(module, "RouteIndex",
                    "Shortest paths in microseconds, on a maze without costs that stays the same. "
                    "Threads may share it. A query raises once the maze has been edited.")
      .def(
          "__init__",
          [](Index* self, const SharedMaze& maze, std::optional<int> moves, double clearance) {
            Index built{maze, options_of(moves, "avoid", clearance)};
            new (self) Index{std::move(built)};
          },
          "maze"_a, nb::kw_only(), "moves"_a = nb::none(), "clearance"_a = 0.0,
          "Builds it on all cores. The rules are those of `mazeway.route`.")
      .def("route", &Index::route, "start"_a, "goal"_a, "A shortest path, or None.")
      .def("distance", &Index::distance, "start"_a, "goal"_a,
           "The length of that path, without the work of making it.")
      .def("connected", &Index::connected, "start"_a, "goal"_a,
           "Whether there is a path, without any search.");
}

}  // namespace mazeway::python
