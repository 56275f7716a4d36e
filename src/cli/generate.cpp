#include <iostream>
#include <optional>
#include <random>

#include <fmt/core.h>
#include <mazeway/generate_maze.hpp>
#include <mazeway/save.hpp>
#include <mazeway/solve.hpp>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/job.hpp"

namespace mazeway::cli {

ExitStatus run_generate(const Arguments& arguments) {
  Job job{arguments};
  const bool saving = !arguments.output.empty();
  const Form printed = arguments.json ? Form::json : Form::text;
  const Form form = saving ? form_of(arguments.output) : printed;
  // A page to print looks best with thin walls.
  const bool thin = arguments.style == "walls" || form == Form::svg;
  const GenerateOptions options{arguments.seed ? *arguments.seed : std::random_device{}(),
                                algorithm_named(arguments.algorithm), arguments.loops,
                                progress_line()};

  Maze maze = generate_maze(arguments.room_rows, arguments.room_cols, options,
                            thin ? Style::walls : Style::blocks);
  maze.frame.origin = arguments.read.origin;
  if (!arguments.seed) fmt::print(stderr, "--seed {} makes this maze again\n", options.seed);
  job.end(Job::Phase::prepare);

  const std::optional<Answer> solution =
      arguments.solution ? std::optional{solve(maze)} : std::nullopt;
  const Answer* const answer = solution ? &*solution : nullptr;
  job.end(Job::Phase::search);

  job.write(maze, [&](std::ostream& out) { write(out, form, maze, answer); });
  if (saving && arguments.json) write(std::cout, Form::json, maze, answer);
  return job.finish(success);
}

}  // namespace mazeway::cli
