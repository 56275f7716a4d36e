#include <mazeway/route.hpp>
#include <mazeway/save.hpp>

#include "cli/arguments.hpp"
#include "cli/job.hpp"
#include "cli/route_options.hpp"

namespace mazeway::cli {

ExitStatus run_route(const Arguments& arguments) {
  if (arguments.smooth && !arguments.queries.empty() &&
      !(arguments.output.empty() ? arguments.json : form_of(arguments.output) == Form::json)) {
    throw Error("the table of --queries has no place for the legs of --smooth; write JSON instead");
  }
  const RouteOptions options = route_options(arguments);
  return Job{arguments}.answer(
      [&](const Maze& maze) { return route(maze, options); },
      [&](const Maze& maze, std::span<const Query> queries, const Deliver& deliver,
          const BatchOptions& batch) { return route_all(maze, queries, deliver, options, batch); });
}

}  // namespace mazeway::cli
