// Walks to a random unvisited neighbour for as long as there is one, and otherwise steps back.

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "generate/plan.hpp"

namespace mazeway::generation {
namespace {

/// 1, 2, 3 and 4 all divide it, so one draw is fair however many ways there are. The draw then
/// need not wait for the neighbours to be read.
constexpr std::uint32_t lots = 12;

/// For each set of ways and each lot, the way to take.
constexpr auto choices = [] {
  std::array<std::array<std::uint8_t, lots>, 16> table{};
  for (unsigned ways = 1; ways < table.size(); ++ways) {
    unsigned left = 0;
    for (std::uint8_t& choice : table[ways]) {
      if (left == 0) left = ways;
      choice = static_cast<std::uint8_t>(std::countr_zero(left));
      left &= left - 1;
    }
  }
  return table;
}();

}  // namespace

void carve_by_backtracking(Plan& plan, Random random, const Progress& progress) {
  const std::array<Spot, 4> steps = plan.steps();
  Meter meter{progress, plan.rooms()};
  std::vector<Move> trail;

  // Until the end, an open room is one that has not been visited.
  plan.open_rooms();
  Spot room = plan.room(random.below(plan.rooms()));
  plan.close(room);
  while (true) {
    unsigned ways = 0;
    for (unsigned way = 0; way < steps.size(); ++way) {
      ways |= unsigned{plan.is_open(room + 2 * steps[way])} << way;
    }
    if (ways != 0) {
      const std::uint8_t way = choices[ways][random.below(lots)];
      plan.open(room + steps[way]);
      room += 2 * steps[way];
      plan.close(room);
      trail.push_back(static_cast<Move>(way));
      meter.tick();
    } else if (!trail.empty()) {
      room -= 2 * steps[static_cast<std::size_t>(trail.back())];
      trail.pop_back();
    } else {
      break;
    }
  }
  plan.open_rooms();
}

}  // namespace mazeway::generation
