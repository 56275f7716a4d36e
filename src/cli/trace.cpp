#include <iostream>

#include <fmt/core.h>
#include <mazeway/trace.hpp>

#include "cli/arguments.hpp"
#include "cli/extension.hpp"
#include "cli/job.hpp"

namespace mazeway::cli {
namespace {

TraceForm form_for(const Arguments& arguments) {
  const std::filesystem::path& file = arguments.output;
  if (file.empty()) return arguments.json ? TraceForm::json : TraceForm::table;
  if (has_extension(file, ".html") || has_extension(file, ".htm")) return TraceForm::page;
  if (has_extension(file, ".json") || has_extension(file, ".jsonl")) return TraceForm::json;
  if (has_extension(file, ".txt")) return TraceForm::table;
  throw Error({file.string()}, "the extension names no form of trace; use .html, .txt or .json");
}

std::string why_cut_off(const Arguments& arguments, std::uint64_t passes) {
  const bool page_is_full = passes < arguments.max_steps;
  const std::string_view go_on = page_is_full ? "trace it as JSON" : "raise --max-steps";
  return fmt::format("the trace is cut off after {} passes{}; {}{}", passes,
                     page_is_full ? ", all that a page holds" : "",
                     arguments.skip_dead_ends
                         ? ""
                         : "as taught the search can take exponential time, so use "
                           "--skip-dead-ends for the same path in linear time, or ",
                     go_on);
}

}  // namespace

ExitStatus run_trace(const Arguments& arguments) {
  Job job{arguments};
  const TraceForm form = form_for(arguments);
  const Maze maze = job.read_maze();
  const TraceOptions options{arguments.skip_dead_ends, arguments.max_steps};

  TraceResult result{};
  job.write(maze, [&](std::ostream& out) { result = write_trace(out, form, maze, options); });
  if (arguments.json && !arguments.output.empty()) {
    write_trace(std::cout, TraceForm::json, maze, options);
  }
  std::cout.flush();
  job.end(Job::Phase::search);

  if (result.ending != TraceResult::Ending::cut_off) {
    return job.finish(result.ending == TraceResult::Ending::found ? success : negative);
  }
  fmt::print(stderr, "{}: {}\n", maze.name, why_cut_off(arguments, result.passes));
  return job.finish(failure);
}

}  // namespace mazeway::cli
