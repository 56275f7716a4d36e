#include "cli/job.hpp"

#include <iostream>

#include <fmt/format.h>
#include <mazeway/load.hpp>
#include <mazeway/save.hpp>

#include "cli/console.hpp"
#include "write/output_file.hpp"
#include "write/writers.hpp"

namespace mazeway::cli {

Job::Job(const Arguments& arguments) : arguments_(arguments) {
  if (arguments.threads > 0) {
    thread_limit_.emplace(tbb::global_control::max_allowed_parallelism,
                          static_cast<std::size_t>(arguments.threads));
  }
}

Maze Job::read_maze() {
  if (arguments_.maze == "-" && (arguments_.queries == "-" || arguments_.answer == "-")) {
    throw Error("only one input can come from standard input; name a file for the other");
  }
  const auto read = [&] { return load(arguments_.maze, arguments_.read); };
  // Someone may be typing the maze.
  Maze maze = arguments_.maze == "-" ? read() : while_showing("reading", read);
  maze.files.insert(maze.files.end(), {arguments_.maze, arguments_.queries, arguments_.answer});
  check_not_an_input(arguments_.output, maze.files);
  if (!maze.inferred.empty()) {
    fmt::print(stderr, "{}: {}\n", maze.name, fmt::join(maze.inferred, "; "));
  }
  end(Phase::read);
  return maze;
}

void Job::end(Phase phase) { seconds(phase) += watch_.lap(); }

void Job::write(const Maze& maze, const std::function<void(std::ostream&)>& fill) const {
  if (arguments_.output.empty()) return fill(std::cout);
  const Ticker ticker{"writing"};
  write_file(arguments_.output, maze.files, fill);
}

ExitStatus Job::finish(ExitStatus status) {
  std::cout.flush();
  end(Phase::write);
  if (arguments_.stats) {
    fmt::print(stderr,
               R"({{"queries": {}, "read_seconds": {:.9f}, "prepare_seconds": {:.9f}, )"
               R"("search_seconds": {:.9f}, "write_seconds": {:.9f}}})"
               "\n",
               queries_, seconds(Phase::read), seconds(Phase::prepare), seconds(Phase::search),
               seconds(Phase::write));
  }
  return status;
}

ExitStatus Job::answer(const Search& search, const Batch& batch) {
  return arguments_.queries.empty() ? answer_one(search) : answer_queries(batch);
}

ExitStatus Job::answer_one(const Search& search) {
  const bool saving = !arguments_.output.empty();
  // A wrong extension is refused before the work, not after it.
  if (saving) form_of(arguments_.output);
  const Maze maze = read_maze();
  const Answer answer = while_showing("searching", [&] { return search(maze); });
  end(Phase::search);
  if (saving) while_showing("writing", [&] { save(arguments_.output, maze, answer); });
  if (arguments_.json) {
    write_json(std::cout, maze, &answer);
  } else {
    if (!saving) write_terminal(std::cout, maze, answer, terminal());
    write_summary(std::cout, maze, answer);
  }
  return finish(answer.found() ? success : negative);
}

ExitStatus Job::answer_queries(const Batch& batch) {
  const Form unsaved = arguments_.json ? Form::json : Form::csv;
  const Form form = arguments_.output.empty() ? unsaved : form_of(arguments_.output);
  if (form != Form::json && form != Form::csv) {
    throw Error({arguments_.output.string()}, "--queries writes a table; use .csv or .json");
  }
  const Maze maze = read_maze();
  const std::vector<Query> queries = load_queries(arguments_.queries, maze, arguments_.nearest);
  queries_ = queries.size();
  end(Phase::read);
  const auto fill = [&](std::ostream& out) {
    if (form == Form::csv) write_query_header(out);
    const auto print = [&](Answer&& answer) {
      form == Form::csv ? write_query_row(out, maze, answer) : write_json(out, maze, &answer);
    };
    const BatchSeconds spent = batch(maze, queries, print, {arguments_.threads, progress_line()});
    watch_.lap();
    seconds(Phase::prepare) += spent.prepare;
    seconds(Phase::search) += spent.search;
    seconds(Phase::write) += spent.deliver;
  };
  // Not `write`, whose ticker would fight the batch's own progress for the line.
  arguments_.output.empty() ? fill(std::cout) : write_file(arguments_.output, maze.files, fill);
  return finish(success);
}

}  // namespace mazeway::cli
