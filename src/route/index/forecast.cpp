// The constants here are nanoseconds on one machine, fitted to a process's first builds of the
// Moving AI maps and of generated mazes and clutter. bench/index_bench.cpp prints the forecasts
// beside the real times.
#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <functional>
#include <limits>
#include <random>

#include <mazeway/route_index.hpp>

#include "route/index/budget.hpp"
#include "route/index/survey.hpp"

namespace mazeway {

using namespace indexing;

namespace {

/// The seconds that this machine takes for one of those nanoseconds, going by a small sort.
double pace() {
  constexpr double nanoseconds_to_sort = 16'400;
  std::minstd_rand random;
  std::array<std::minstd_rand::result_type, 512> numbers{};
  std::chrono::duration<double> least{1};
  for (int trial = 0; trial < 4; ++trial) {
    std::ranges::generate(numbers, std::ref(random));
    const auto start = std::chrono::steady_clock::now();
    std::ranges::sort(numbers);
    least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - start);
  }
  return least.count() / nanoseconds_to_sort;
}

}  // namespace

IndexForecast RouteIndex::forecast(const Grid& grid, Rules rules, const IndexOptions& options) {
  constexpr double never = std::numeric_limits<double>::infinity();
  if (!supports(rules)) return {never, never};
  const BitPlane open = standing_room(grid, rules);
  const Budget budget{open, options.memory_budget};
  const Survey map = survey(open, rules.moves, budget.for_graph().bytes / building_bytes(1, 1));
  const bool has_diagonals = rules.moves == Moves::eight;
  const double openness = map.open_squares / std::max(map.open_cells, 1.0);

  // Of a maze's corridors, only those that lie on loops are left after peeling.
  const double looped =
      map.narrow_corners * std::min(1.0, 1.5 * std::sqrt(map.loops / (map.dead_ends + 1)));
  const double corners = map.wide_corners + looped;
  const double links = map.wide_corners * std::max(map.links, 2.0) + 2.5 * looped;

  const double peeling = 600'000 + 45 * map.words + 16 * map.narrow_cells;
  static const double unit = pace();
  if (corners > 0 &&
      !budget.fits(static_cast<std::size_t>(corners), static_cast<std::size_t>(links / 2))) {
    return {peeling * unit, never};
  }

  // Labels grow with the number of ways round the walls, and most where the ground is open.
  const double ways_round = std::pow(map.loops, 1.68) / (map.loops + 0.8 * map.dead_ends + 1);
  const double in_parallel =
      links * (1.9 * std::sqrt(corners) * openness +
               3.9 * ways_round * std::exp((has_diagonals ? 1.85 : 1.43) * openness));
  const double mostly_serial = 1050 * corners + 180 * links;
  const double route = 240 + 5 * std::sqrt(map.open_cells) +
                       (has_diagonals ? 10.8 : 4.3) * std::sqrt(links) * openness;

  // A build that runs out of its allowance stops early, and leaves the queries more to do.
  const double shortfall = std::max(1.0, in_parallel / (1.5 * Budget::most_work));
  const double threads = budget.threads(static_cast<std::size_t>(corners));
  const double build = peeling + mostly_serial + in_parallel / shortfall * (0.05 + 0.95 / threads);
  return {build * unit, route * std::pow(shortfall, 1.5) * unit};
}

}  // namespace mazeway
