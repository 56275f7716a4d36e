#pragma once

#include <cstdint>
#include <iosfwd>

#include <mazeway/maze.hpp>

namespace mazeway {

enum class TraceForm : std::uint8_t {
  table,  ///< a row for each pass, for a person
  json,   ///< an object a line: the start's push, then one for each pass
  page,   ///< one HTML file that plays the search; it holds up to 2^25 cells and 10^7 passes
};

struct TraceOptions {
  /// Never go back into a popped cell. As taught, the search can take exponential time.
  bool skip_dead_ends = false;
  std::uint64_t max_passes = 1'000'000;
};

struct TraceResult {
  enum class Ending : std::uint8_t { found, no_path, cut_off };

  Ending ending;
  std::uint64_t passes;
};

/// Writes what `Explorer` does between the maze's ends, in the user's positions. Like `solve`, it
/// keeps to a drawing's centre lines. Throws, before it writes, if an end is missing or on a wall.
TraceResult write_trace(std::ostream& out, TraceForm form, const Maze& maze,
                        const TraceOptions& options = {});

}  // namespace mazeway
