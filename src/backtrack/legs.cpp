#include "backtrack/legs.hpp"

#include <cstring>

namespace mazeway {
namespace {

struct Runs {
  std::array<Run, 2> runs;
  /// 1 if the leg has no vertical run.
  std::uint32_t count;
};

template <int Spacing>
constexpr auto leg_runs = Leg::table([](Leg leg) -> Runs {
  const Run exit{leg.exit(), Spacing};
  const int rows = leg.rows() * Spacing;
  if (rows == 0) return {{exit, exit}, 1};
  return {{rows < 0 ? Run{Move::up, -rows} : Run{Move::down, rows}, exit}, 2};
});

}  // namespace

void append_runs(std::span<const Leg> legs, bool in_lattice, std::vector<Run>& runs) {
  const auto& table = in_lattice ? leg_runs<2> : leg_runs<1>;
  const std::size_t before = runs.size();
  runs.resize(before + 2 * legs.size(), Run{Move::up, 1});
  Run* next = &runs[before];
#pragma GCC unroll 4
  for (const Leg leg : legs) {
    const Runs& made = leg.in(table);
    std::memcpy(static_cast<void*>(next), &made.runs, sizeof made.runs);
    next += made.count;
  }
  runs.resize(static_cast<std::size_t>(next - runs.data()) - 1);
}

}  // namespace mazeway
