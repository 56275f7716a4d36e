#include <iostream>

#include <mazeway/check.hpp>

#include "cli/arguments.hpp"
#include "cli/extension.hpp"
#include "cli/job.hpp"

namespace mazeway::cli {

ExitStatus run_check(const Arguments& arguments) {
  Job job{arguments};
  const std::filesystem::path& file = arguments.output;
  const bool saving_json = has_extension(file, ".json");
  if (!file.empty() && !saving_json && !has_extension(file, ".txt")) {
    throw Error({file.string()}, "the extension names no form of verdict; use .txt or .json");
  }
  const Maze maze = job.read_maze();
  const Attempt attempt = load_attempt(arguments.answer);
  job.end(Job::Phase::read);

  CheckOptions options{.moves = arguments.moves, .corners = arguments.corners};
  if (arguments.any) options.accept = Accept::any;
  if (arguments.shortest) options.accept = Accept::shortest;
  options.start_was_typed = arguments.read.from.has_value();
  options.goals_were_typed = !arguments.read.to.empty();
  const Verdict verdict = check(maze, attempt, options);
  job.end(Job::Phase::search);

  const auto writer = [](bool json) { return json ? write_verdict_json : write_verdict; };
  if (!file.empty()) job.write(maze, [&](std::ostream& out) { writer(saving_json)(out, verdict); });
  writer(arguments.json)(std::cout, verdict);
  return job.finish(verdict.right() ? success : negative);
}

}  // namespace mazeway::cli
