#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include <mazeway/load.hpp>
#include <mazeway/rules.hpp>

namespace mazeway::cli {

enum ExitStatus : int { success = 0, negative = 1, failure = 2 };

/// The command line, parsed. Each command reads the fields of its own options.
struct Arguments {
  ExitStatus (*command)(const Arguments&) = nullptr;

  std::filesystem::path maze;
  ReadOptions read;
  std::filesystem::path output;
  bool json = false;
  bool stats = false;
  int threads = 0;
  std::filesystem::path queries;

  // route and distances
  std::optional<Moves> moves;
  Corners corners = Corners::avoid;
  double clearance = 0;
  std::string prepare = "auto";
  bool nearest = false;
  bool smooth = false;
  /// Every --from and --from-xy; `read.from` is the first.
  std::vector<End> sources;
  std::optional<double> limit;

  // trace
  bool skip_dead_ends = false;
  std::uint64_t max_steps = 1'000'000;

  // check
  std::filesystem::path answer;
  bool any = false;
  bool shortest = false;

  // generate
  int room_rows = 0;
  int room_cols = 0;
  std::optional<std::uint64_t> seed;
  std::string algorithm = "backtracking";
  double loops = 0;
  std::string style = "blocks";
  bool solution = false;
};

/// Throws at a wrong call. After printing the help or the version, it returns no command.
Arguments parse_arguments(int argc, const char* const* argv);

ExitStatus run_solve(const Arguments& arguments);
ExitStatus run_route(const Arguments& arguments);
ExitStatus run_distances(const Arguments& arguments);
ExitStatus run_trace(const Arguments& arguments);
ExitStatus run_check(const Arguments& arguments);
ExitStatus run_generate(const Arguments& arguments);

}  // namespace mazeway::cli
