// The constants here are nanoseconds on one core, fitted to first builds of the Moving AI maps and
// of generated mazes and clutter. bench/index_bench.cpp prints the forecasts beside the real times.
#include <algorithm>
#include <cmath>
#include <limits>

#include <mazeway/route_index.hpp>

#include "route/index/budget.hpp"
#include "route/index/survey.hpp"

namespace mazeway {

using namespace indexing;

namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr double nanosecond = 1e-9;

/// The graph that the core of a map is likely to give, and the nanoseconds that it will cost.
struct Estimate {
  Estimate(const Survey& map, Moves moves) {
    const bool has_diagonals = moves == Moves::eight;
    const double openness = map.open_squares / std::max(map.open_cells, 1.0);

    // Of a maze's corridors, only those that lie on loops are left after peeling.
    const double looped = std::min(1.0, 1.5 * std::sqrt(map.loops / (map.dead_ends + 1)));
    core_share = 1 - (1 - looped) * map.narrow_cells / std::max(map.open_cells, 1.0);
    corners = map.wide_corners + looped * map.narrow_corners;
    edges = (map.wide_corners * std::max(map.links, 2.0) + 2.5 * looped * map.narrow_corners) / 2;
    shortcuts = looped * map.narrow_corners + (has_diagonals ? 46 : 22) * openness * map.loops;

    // Labels grow with the number of ways round the walls, and most where the ground is open.
    const double ways_round = std::pow(map.loops, 1.68) / (map.loops + 0.8 * map.dead_ends + 1);
    peeling = 600'000 + 75 * map.words + 16 * map.narrow_cells;
    bookkeeping = 1050 * corners + 360 * edges;
    searching = edges * (3.8 * std::sqrt(corners) * openness +
                         7.8 * ways_round * std::exp((has_diagonals ? 1.85 : 1.43) * openness));
    route = 400 + 2 * std::sqrt(map.open_cells) +
            (has_diagonals ? 8 : 5) * std::sqrt(edges) * openness +
            12 * map.links * std::sqrt(map.loops);
  }

  double core_share;
  double corners;
  double edges;
  double shortcuts;
  /// The parts of the build.
  double peeling;
  double bookkeeping;
  double searching;
  double route;
};

}  // namespace

bool IndexForecast::pays_for(double queries, double router_seconds) const {
  const double by_index = std::isinf(route_seconds) ? router_share * router_seconds : route_seconds;
  return build_seconds < queries * (router_seconds - by_index);
}

IndexForecast RouteIndex::forecast(const Grid& grid, Rules rules, const IndexOptions& options) {
  if (!supports(rules)) return {never, never};
  const BitPlane open = standing_room(grid, rules);
  const Budget budget{open, options.memory_budget};
  const Estimate cost{survey(open, rules.moves, budget.for_graph().bytes / building_bytes(1, 1)),
                      rules.moves};
  const auto corners = static_cast<std::size_t>(cost.corners);
  const auto fits = [&](double edges) {
    return corners == 0 || budget.fits(corners, static_cast<std::size_t>(edges));
  };
  const double router_share = std::sqrt(cost.core_share);
  if (!fits(cost.edges)) return {cost.peeling * nanosecond, never, router_share};

  // A build that runs out of work stops early, and leaves the queries more to do.
  const double shortfall = std::max(1.0, cost.searching / (1.5 * Budget::most_work));
  const double build = cost.peeling + cost.bookkeeping + cost.searching / shortfall;
  constexpr double hopeless = 6;
  if (!fits(cost.edges + cost.shortcuts) || shortfall > hopeless)
    return {build * nanosecond, never, router_share};
  return {build * nanosecond, cost.route * std::pow(shortfall, 1.5) * nanosecond};
}

}  // namespace mazeway
