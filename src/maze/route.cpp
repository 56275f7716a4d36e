#include <mazeway/route.hpp>

#include <atomic>
#include <memory>
#include <optional>

#include <tbb/task_arena.h>
#include <mazeway/route_index.hpp>

#include "maze/batch.hpp"
#include "maze/course.hpp"
#include "maze/stopwatch.hpp"
#include "route/worth_indexing.hpp"

namespace mazeway {

Answer route(const Maze& maze, const RouteOptions& options) {
  const Course course{maze, options};
  const Cell start = maze.start();
  course.check_ends(start, maze.goals());
  Router router = course.router();
  return course.route(router, start, maze.goals());
}

BatchSeconds route_all(const Maze& maze, std::span<const Query> queries, const Deliver& deliver,
                       const RouteOptions& options, const BatchOptions& batch) {
  const Stopwatch watch;
  const Course course{maze, options};
  for (const Query& query : queries) course.check_ends(query.start, {&query.goal, 1});
  const auto first_router = std::make_shared<Router>(course.router());
  std::optional<RouteIndex> index;
  if (options.prepare != Prepare::never && !maze.costs && RouteIndex::supports(course.rules()) &&
      (options.prepare == Prepare::always ||
       is_worth_indexing(course.grid(), course.rules(), *first_router, queries))) {
    tbb::task_arena{thread_count(batch)}.execute([&] {
      index.emplace(course.grid(), course.rules(), IndexOptions{.progress = batch.progress});
    });
  }

  std::atomic_flag first_is_taken;
  const auto make_searcher = [&]() -> Searcher {
    return [&, router = first_is_taken.test_and_set() ? std::make_shared<Router>(course.router())
                                                      : first_router](Query query) {
      const auto [start, goal] = query;
      const bool falls_short = index && options.nearest &&
                               !(course.grid().is_open(goal) && index->connected(start, goal));
      if (!index || falls_short) return course.route(*router, start, {&goal, 1});
      return course.answer(start, {&goal, 1}, index->route(start, goal));
    };
  };
  const double preparing = watch.seconds();
  BatchSeconds seconds = answer_all(queries, make_searcher, deliver, batch);
  seconds.prepare = preparing;
  return seconds;
}

DistanceField distances(const Maze& maze, std::span<const Cell> sources,
                        const RouteOptions& options, FieldOptions field) {
  const Course course{maze, options};
  for (const Cell source : sources) course.check_end(source, "start");
  return course.router().distances(sources, field);
}

}  // namespace mazeway
