#include <mazeway/route.hpp>

#include <memory>

#include "maze/batch.hpp"
#include "maze/course.hpp"
#include "maze/stopwatch.hpp"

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
  const auto make_searcher = [&]() -> Searcher {
    return [&course, router = std::make_shared<Router>(course.router())](Query query) {
      return course.route(*router, query.start, {&query.goal, 1});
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
