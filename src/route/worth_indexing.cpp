#include "route/worth_indexing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <tuple>

#include <mazeway/route_index.hpp>

namespace mazeway {

bool is_worth_indexing(const Grid& grid, Rules rules, Router& router,
                       std::span<const Query> queries) {
  // With so few, even one query tried in vain would show.
  if (queries.size() < 16) return false;
  const auto count = static_cast<double>(queries.size());
  const std::size_t samples = std::clamp<std::size_t>(queries.size() / 32, 1, 200);
  // For a batch that is quicker than this, even the forecast would not pay.
  const double least_seconds = 1e-9 * (200'000 + 150 * static_cast<double>(grid.words().size()));
  std::optional<IndexForecast> forecast;
  for (std::size_t taken = 1; taken <= samples; ++taken) {
    // Steps of the golden ratio spread evenly over a file that is sorted or repeats itself.
    const auto tried = static_cast<double>(taken);
    const Query query =
        queries[static_cast<std::size_t>(std::fmod(tried * std::numbers::phi, 1) * count)];
    if (grid.is_open(query.goal)) std::ignore = router.route(query.start, query.goal);
    // A clear case need not wait for the whole sample.
    const double doubt = taken == samples ? 1 : 1 + 2 / std::sqrt(tried);
    const double seconds_each = 1e-9 * static_cast<double>(effort_of(router)) / tried / doubt;
    if (seconds_each * count < least_seconds) continue;
    if (!forecast) forecast = RouteIndex::forecast(grid, rules);
    if (forecast->pays_for(count, seconds_each)) return true;
  }
  return false;
}

}  // namespace mazeway
