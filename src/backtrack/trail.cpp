#include "backtrack/trail.hpp"

#include <array>
#include <cstdlib>
#include <utility>
#include <vector>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

/// The run that goes `rows - 63` down.
constexpr auto vertical_runs = [] {
  std::array<Run, 127> runs{};
  for (int rows = -63; rows <= 63; ++rows) {
    runs[static_cast<std::size_t>(rows + 63)] =
        rows < 0 ? Run{Move::up, -rows} : Run{Move::down, rows};
  }
  return runs;
}();

/// Writes at most two runs for each leg but the last, without a branch, and returns their end.
MAZEWAY_DISPATCH Run* write_runs(std::span<const Leg> legs, Run* out) {
  for (std::size_t i = 0; i + 1 < legs.size(); ++i) {
    const int rows = legs[i].last_row(legs[i + 1].row()) - legs[i].row();
    *out = vertical_runs[static_cast<std::size_t>(rows + 63)];
    out += rows != 0 ? 1 : 0;
    *out++ = {legs[i].exit(), 1};
  }
  return out;
}

}  // namespace

Path path_along(Cell start, std::span<const Leg> legs, int final_rows) {
  std::vector<Run> runs(2 * legs.size());
  Run* end = write_runs(legs, runs.data());
  if (final_rows != 0) *end++ = vertical_runs[static_cast<std::size_t>(final_rows + 63)];
  runs.resize(static_cast<std::size_t>(end - runs.data()));
  return {start, std::move(runs)};
}

}  // namespace mazeway
