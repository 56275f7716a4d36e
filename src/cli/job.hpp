#pragma once

#include <cstddef>
#include <functional>
#include <iosfwd>
#include <optional>
#include <span>

#include <tbb/global_control.h>
#include <mazeway/answer.hpp>
#include <mazeway/maze.hpp>

#include "cli/arguments.hpp"
#include "maze/stopwatch.hpp"

namespace mazeway::cli {

/// What every command does around its search: read, keep time, write, and report.
class Job {
 public:
  enum class Phase { read, prepare, search, write };

  explicit Job(const Arguments& arguments);

  /// Loads the maze, says what was inferred, and ends the reading phase.
  Maze read_maze();

  /// Counts the time since the last phase ended towards `phase`.
  void end(Phase phase);

  /// Has `fill` write to the -o file, whole or not at all, or else to standard output.
  void write(const Maze& maze, const std::function<void(std::ostream&)>& fill) const;

  /// Ends the writing phase, prints --stats, and returns `status`.
  ExitStatus finish(ExitStatus status);

  using Search = std::function<Answer(const Maze&)>;
  using Batch = std::function<BatchSeconds(const Maze&, std::span<const Query>, const Deliver&,
                                           const BatchOptions&)>;

  /// The whole of solve or route: one search between the maze's ends, or a batch for --queries.
  ExitStatus answer(const Search& search, const Batch& batch);

 private:
  ExitStatus answer_one(const Search& search);
  ExitStatus answer_queries(const Batch& batch);
  double& seconds(Phase phase) { return seconds_.at(static_cast<std::size_t>(phase)); }

  const Arguments& arguments_;
  std::optional<tbb::global_control> thread_limit_;
  Stopwatch watch_;
  std::array<double, 4> seconds_{};
  std::size_t queries_ = 1;
};

}  // namespace mazeway::cli
