#include "route/worth_indexing.hpp"

#include <algorithm>
#include <tuple>

#include <mazeway/route_index.hpp>

namespace mazeway {

bool is_worth_indexing(const Grid& grid, Rules rules, Router& router,
                       std::span<const Query> queries) {
  if (queries.size() < 8) return false;
  const std::size_t samples = std::clamp<std::size_t>(queries.size() / 24, 1, 200);
  for (std::size_t i = 0; i < samples; ++i) {
    // Spread evenly, since query files are often sorted by length.
    const Query query = queries[(2 * i + 1) * queries.size() / (2 * samples)];
    if (grid.is_open(query.goal)) std::ignore = router.route(query.start, query.goal);
  }
  const auto count = static_cast<double>(queries.size());
  const double by_router =
      static_cast<double>(effort_of(router)) / static_cast<double>(samples) * count;
  // Below this even the forecast would not pay.
  if (by_router < 200'000 + 150 * static_cast<double>(grid.words().size())) return false;
  return RouteIndex::forecast(grid, rules).pays_for(count, by_router / count * 1e-9);
}

}  // namespace mazeway
