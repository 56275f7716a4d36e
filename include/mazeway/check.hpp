#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include <mazeway/attempt.hpp>
#include <mazeway/maze.hpp>
#include <mazeway/rules.hpp>

namespace mazeway {

enum class Accept : std::uint8_t {
  backtracking,  ///< the search's own path, or its trace with or without dead ends skipped
  any,           ///< any legal path that visits no cell twice
  shortest,      ///< any such path of the least cost
};

struct CheckOptions {
  Accept accept = Accept::backtracking;
  /// As for `route`. Backtracking always makes four moves.
  std::optional<Moves> moves{};
  Corners corners = Corners::avoid;
  /// Ends that were typed as positions would move with the origin, and the hint allows for that.
  bool start_was_typed = false;
  bool goals_were_typed = false;
};

enum class Fault : std::uint8_t {
  none,
  wrong_start,
  outside,
  not_adjacent,
  wall,
  revisit,
  order,     ///< a legal step, but another direction comes first
  dead_end,  ///< a legal step, which the search takes and then takes back
  stops_short,
  goes_on,  ///< past the end of the search
  too_long,
  path_exists,
  wrong_event,
};

std::string_view to_string(Fault fault);

struct Verdict {
  Fault fault = Fault::none;
  /// The step or pass of the first difference, if the fault has a place. The start is 0.
  std::optional<std::size_t> step{};
  /// Why the answer is right or wrong.
  std::string reason{};
  /// The likely cause, where another way to count rows and columns would make the answer right.
  std::string hint{};

  [[nodiscard]] bool right() const { return fault == Fault::none; }
};

/// Judges an answer between the maze's own ends. Throws if an end is missing or on a wall, or if
/// the options do not suit the answer.
Verdict check(const Maze& maze, const Attempt& attempt, const CheckOptions& options = {});

/// A line or two for a person.
void write_verdict(std::ostream& out, const Verdict& verdict);
void write_verdict_json(std::ostream& out, const Verdict& verdict);

}  // namespace mazeway
