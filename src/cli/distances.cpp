#include <iostream>
#include <variant>
#include <vector>

#include <mazeway/route.hpp>
#include <mazeway/save.hpp>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/job.hpp"
#include "cli/route_options.hpp"
#include "write/field.hpp"
#include "write/heat_map.hpp"

namespace mazeway::cli {
namespace {

using FieldWriter = void (*)(std::ostream&, const Maze&, const DistanceField&);

FieldWriter writer_for(const Arguments& arguments) {
  if (arguments.output.empty()) return arguments.json ? write_field_json : write_field_csv;
  switch (form_of(arguments.output)) {
    case Form::csv: return write_field_csv;
    case Form::json: return write_field_json;
    case Form::png: return write_heat_map;
    default: throw Error({arguments.output.string()}, "distances writes .csv, .json or .png");
  }
}

std::vector<Cell> sources_of(const Arguments& arguments, const Maze& maze) {
  if (arguments.sources.empty()) return {maze.start()};
  std::vector<Cell> sources;
  for (const End& end : arguments.sources) {
    const Point* const point = std::get_if<Point>(&end);
    sources.push_back(maze.locate(
        point != nullptr ? maze.frame.position(*point) : std::get<Position>(end), "start"));
  }
  return sources;
}

}  // namespace

ExitStatus run_distances(const Arguments& arguments) {
  const FieldWriter writer = writer_for(arguments);
  Job job{arguments};
  const Maze maze = job.read_maze();
  FieldOptions options;
  if (arguments.limit) options.limit = *arguments.limit * maze.frame.stride;
  const DistanceField field = while_showing("searching", [&] {
    return distances(maze, sources_of(arguments, maze), route_options(arguments), options);
  });
  job.end(Job::Phase::search);
  job.write(maze, [&](std::ostream& out) { writer(out, maze, field); });
  if (!arguments.output.empty()) {
    (arguments.json ? write_field_json : write_field_summary)(std::cout, maze, field);
  }
  return job.finish(success);
}

}  // namespace mazeway::cli
