// Dijkstra's search, and A* for a route, without a heap. Cells are sorted only into buckets about
// as wide as a cheap move, and a whole bucket is expanded at once by loops that have no branch to
// mispredict. A cell that was expanded too early is improved later and expanded again, so the
// result is exact at any width.
//
// A route is searched from the goals back to the start. Several goals then need only one estimate,
// and all the moves from a cell have the same price: that of the cell itself.

#include "route/terrain_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <mutex>
#include <numbers>
#include <utility>

#include "grid/bits.hpp"
#include "route/expand.hpp"

namespace mazeway {
namespace {

static_assert(RadixQueue<Cell>::block_size <= batch_size);

/// Counts whole widths. Past 2^52 of them, the buckets grow as a double's steps do.
std::uint64_t bucket_of(double widths) { return std::bit_cast<std::uint64_t>(widths + 0x1p52); }

}  // namespace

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

/// Labels cells in about the order of their cost plus `estimate`, up to `limit`, which may fall
/// meanwhile. Ties are all followed, so that every cheapest walk is there to choose from.
template <class Estimate>
void TerrainSearch::spread(CostLabels& map, std::span<const Cell> sources, Estimate estimate,
                           const Label& limit) {
  double scale = 1 / low_cost_;
  const auto key_of = [&](Cell cell) {
    return bucket_of((cost_of(map.labels()[map.index(cell)]) + estimate(cell)) * scale);
  };
  for (const Cell source : sources) {
    map.prepare(source);
    map.labels()[map.index(source)] = source_label;
  }
  queue_.restart(bucket_of(0));
  queue_.push(sources, key_of);

  const auto expansion = costs_ != nullptr && map.flow() == Flow::outward
                             ? expansion_for<Payer::neighbour>(map.rules())
                             : expansion_for<Payer::self>(map.rules());
  std::array<Cell, 8 * batch_size> improved;
  std::size_t expanded = 0;
  const auto visit = [&](std::span<const Cell> cells) {
    expanded += cells.size();
    queue_.push({improved.data(), expansion(map, cells, improved.data())}, key_of);
  };
  while (queue_.take_least(bucket_of(cost_of(limit) * limit_slack * scale), key_of, visit)) {
    if (expanded <= 4 * map.cells_loaded()) continue;
    // Cells are expanded again and again: the buckets are too wide for the ground here.
    expanded = 0;
    scale *= 8;
    queue_.rekey(bucket_of(0), key_of);
  }
}

std::optional<Path> TerrainSearch::route(Cell start, std::span<const Cell> goals) {
  survey_costs();
  CostLabels& map = route_labels_;
  const double saved_by_diagonal = map.rules().moves == Moves::eight ? 2 - std::numbers::sqrt2 : 0;
  const auto least_to_start = [start, saved_by_diagonal, least = least_cost_](Cell cell) {
    const int rows = std::abs(cell.row - start.row);
    const int cols = std::abs(cell.col - start.col);
    return (rows + cols - saved_by_diagonal * std::min(rows, cols)) * least;
  };
  const Cell closest = std::ranges::min(goals, {}, least_to_start);
  if (std::optional<Path> path = beeline_.find(start, closest, least_cost_)) return path;

  map.restart(grid_, costs_, Flow::inward);
  map.prepare(start);
  spread(map, goals, least_to_start, map.labels()[map.index(start)]);
  if (!map.cost(start)) return std::nullopt;
  return map.walk(start, runs_);
}

std::shared_ptr<const CostLabels> TerrainSearch::field(std::span<const Cell> sources, double limit,
                                                       Flow flow) {
  survey_costs();
  std::unique_ptr<CostLabels> map = spare_->exchange(nullptr);
  if (!map) map = std::make_unique<CostLabels>(route_labels_.rules());
  map->restart(grid_, costs_, flow);
  // Unlike adding 0, adding -0 compiles to nothing.
  const auto no_estimate = [](Cell /*cell*/) { return -0.0; };
  spread(*map, sources, no_estimate, label_of(limit));
  return {map.release(), [spare = spare_](CostLabels* labels) {
            spare->exchange(std::unique_ptr<CostLabels>{labels});
          }};
}

}  // namespace mazeway
