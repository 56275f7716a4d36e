// Dijkstra's search, and A* for a route, without a heap. Cells are sorted only into buckets a
// little narrower than a cheap move, and a whole bucket is expanded at once by loops that have no
// branch to mispredict. A cell that was expanded too early is improved later and expanded again, so
// the result is exact at any width.
//
// A route is searched from the goals back to the start. Several goals then need only one estimate,
// and all the moves from a cell have the same price: that of the cell itself.

#include "route/terrain_search.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

namespace mazeway {

static_assert(RadixQueue<Cell>::keys_at_once <= most_ranked);

/// Labels that no search or field holds. Fresh memory takes as long to map as to search, so a field
/// hands its labels back, on whichever thread it ends.
class TerrainSearch::Spare {
 public:
  std::unique_ptr<CostLabels> exchange(std::unique_ptr<CostLabels> labels) {
    const std::scoped_lock lock{mutex_};
    return std::exchange(labels_, std::move(labels));
  }

 private:
  std::mutex mutex_;
  std::unique_ptr<CostLabels> labels_;
};

TerrainSearch::TerrainSearch(const Grid& grid, const Costs* costs, Rules rules)
    : grid_(grid),
      costs_(costs),
      beeline_(grid, costs, rules),
      route_labels_(rules),
      spare_(std::make_shared<Spare>()) {}

void TerrainSearch::survey_costs() {
  if (costs_ == nullptr) return;
  const auto grid_edits = grid_.journal().since(grid_seen_);
  const auto cost_edits = costs_->journal().since(costs_seen_);
  grid_seen_ = grid_.journal().revision();
  costs_seen_ = costs_->journal().revision();
  const auto take_in = [&](Cell cell) {
    if (grid_.is_open(cell)) least_cost_ = std::min(least_cost_, (*costs_)[cell]);
  };
  if (grid_edits && cost_edits) {
    std::ranges::for_each(*grid_edits, take_in);
    std::ranges::for_each(*cost_edits, take_in);
    return;
  }
  least_cost_ = Costs::max_cost;
  std::array<double, 128> sample{};
  std::size_t sampled = 0;
  const std::uint64_t gap = (grid_.count_open() / sample.size() + 1) | 1U;
  std::uint64_t until_next = 0;
  for (int row = 0; row < grid_.rows(); ++row) {
    int first_col = 0;
    for (Word open : grid_.row(row)) {
      for (; open != 0; open &= open - 1) {
        const double cost = (*costs_)[{row, first_col + std::countr_zero(open)}];
        if (cost < least_cost_) [[unlikely]]
          least_cost_ = cost;
        if (until_next-- != 0) continue;
        sample[sampled++] = cost;
        until_next = gap - 1;
      }
      first_col += word_bits;
    }
  }
  std::sort(sample.begin(), sample.begin() + sampled);
  low_cost_ = sample[sampled / 8];
}

/// Labels cells in about the order of `ranking`, up to `limit`, which may fall
/// meanwhile. Ties are all followed, so that every cheapest walk is there to choose from.
void TerrainSearch::spread(CostLabels& map, std::span<const Cell> sources, Ranking ranking,
                           const Label& limit) {
  ranking.scale = 1.5 / low_cost_;
  const auto key_of = [&](std::span<const Cell> cells, std::uint64_t* keys) {
    rank(map, ranking, cells, keys);
  };
  for (const Cell source : sources) {
    map.prepare(source);
    map.labels()[map.index(source)] = source_label;
  }
  queue_.restart(bucket_of(0));
  queue_.push(sources, key_of);

  std::array<Cell, 8 * RadixQueue<Cell>::block_size> improved;
  std::size_t expanded = 0;
  const auto visit = [&](std::span<const Cell> cells) {
    expanded += cells.size();
    queue_.push({improved.data(), expand(map, cells, improved.data())}, key_of);
  };
  while (
      queue_.take_least(bucket_of(cost_of(limit) * limit_slack * ranking.scale), key_of, visit)) {
    if (expanded <= 4 * map.cells_loaded()) continue;
    // Cells are expanded again and again: the buckets are too wide for the ground here.
    expanded = 0;
    ranking.scale *= 8;
    queue_.rekey(bucket_of(0), key_of);
  }
}

std::optional<Path> TerrainSearch::route(Cell start, std::span<const Cell> goals) {
  survey_costs();
  CostLabels& map = route_labels_;
  const Cell closest = std::ranges::min(
      goals, {}, [&](Cell goal) { return open_length(goal - start, map.rules().moves); });
  if (std::optional<Path> path = beeline_.find(start, closest, least_cost_)) return path;

  map.restart(grid_, costs_, Flow::inward);
  map.prepare(start);
  spread(map, goals, {.start = start, .least_cost = least_cost_}, map.labels()[map.index(start)]);
  if (!map.cost(start)) return std::nullopt;
  return map.walk(start, runs_);
}

std::shared_ptr<const CostLabels> TerrainSearch::field(std::span<const Cell> sources, double limit,
                                                       Flow flow) {
  survey_costs();
  std::unique_ptr<CostLabels> map = spare_->exchange(nullptr);
  if (!map) map = std::make_unique<CostLabels>(route_labels_.rules());
  map->restart(grid_, costs_, flow);
  spread(*map, sources, {}, label_of(limit));
  return {map.release(), [spare = spare_](CostLabels* labels) {
            spare->exchange(std::unique_ptr<CostLabels>{labels});
          }};
}

}  // namespace mazeway
