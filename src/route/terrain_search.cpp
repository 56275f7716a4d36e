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
#include <numbers>
#include <utility>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

using Queue = RadixQueue<LabelledCell>;
using std::numbers::sqrt2;

/// Offers each of `cells`' labels to its neighbours, and lists those that it improves. Returns the
/// end of the list.
template <Moves Ways, Corners Passing, bool PricedByNeighbour>
LabelledCell* expand(CostLabels& map, std::span<const LabelledCell> cells, LabelledCell* improved) {
  const std::ptrdiff_t stride = map.stride();
  Label* const labels = map.labels();
  const double* const entry_costs = map.entry_costs();
  for (const LabelledCell from : cells) {
    const std::ptrdiff_t at = map.index(from.cell);
    // A label always grows along a move, even one too cheap to show in the sum.
    const double at_least = cost_of(from.label + 1);
    const double own_cost = entry_costs != nullptr ? entry_costs[at] : 1;
    const auto offer = [&](Move move, Label barrier) {
      const std::ptrdiff_t to = at + offset(move).row * stride + offset(move).col;
      const double price =
          (PricedByNeighbour ? entry_costs[to] : own_cost) * (is_diagonal(move) ? sqrt2 : 1);
      const Label label = label_of(std::max(cost_of(from.label) + price, at_least)) | barrier;
      const Label old = labels[to];
      labels[to] = std::min(old, label);
      *improved = {from.cell + offset(move), label};
      improved += label < old;
      return old;
    };
    const Label up = offer(Move::up, 0);
    const Label right = offer(Move::right, 0);
    const Label down = offer(Move::down, 0);
    const Label left = offer(Move::left, 0);
    if constexpr (Ways == Moves::eight) {
      // Only a wall's label is negative. A barrier raises an offer to at least `unreached_label`.
      const auto barrier = [](Label a, Label b) {
        if constexpr (Passing == Corners::squeeze) return Label{0};
        return ((Passing == Corners::avoid ? a | b : a & b) >> 63) & unreached_label;
      };
      offer(Move::up_right, barrier(up, right));
      offer(Move::down_right, barrier(down, right));
      offer(Move::down_left, barrier(down, left));
      offer(Move::up_left, barrier(up, left));
    }
  }
  return improved;
}

template <bool PricedByNeighbour>
auto* expansion_for(Rules rules) {
  if (rules.moves == Moves::four) return expand<Moves::four, Corners::avoid, PricedByNeighbour>;
  switch (rules.corners) {
    case Corners::avoid: return expand<Moves::eight, Corners::avoid, PricedByNeighbour>;
    case Corners::cut: return expand<Moves::eight, Corners::cut, PricedByNeighbour>;
    default: return expand<Moves::eight, Corners::squeeze, PricedByNeighbour>;
  }
}

/// Counts whole widths. Past 2^52 of them, the buckets grow as a double's steps do.
Queue::Key bucket_of(double widths) { return std::bit_cast<Queue::Key>(widths + 0x1p52); }

}  // namespace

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
                           double width, const Label& limit) {
  const bool priced_by_neighbour = costs_ != nullptr && map.flow() == Flow::outward;
  const auto expansion =
      priced_by_neighbour ? expansion_for<true>(map.rules()) : expansion_for<false>(map.rules());
  double scale = 1 / width;
  const auto key_of = [&](LabelledCell item) {
    return bucket_of((cost_of(item.label) + estimate(item.cell)) * scale);
  };
  const auto enqueue = [&](LabelledCell item) {
    map.prepare(item.cell);
    queue_.push(key_of(item), item);
  };
  queue_.restart(bucket_of(0));
  for (const Cell source : sources) {
    enqueue({source, 0});
    map.labels()[map.index(source)] = 0;
  }

  std::size_t expanded = 0;
  const auto visit = [&](std::span<const LabelledCell> items) {
    std::size_t count = 0;
    for (const LabelledCell item : items) {
      current_[count] = item;
      count += map.labels()[map.index(item.cell)] == item.label;
    }
    expanded += count;
    std::for_each(improved_.data(), expansion(map, {current_.data(), count}, improved_.data()),
                  enqueue);
  };
  while (queue_.take_least(bucket_of(cost_of(limit) * limit_slack * scale), key_of, visit)) {
    if (expanded <= 2 * map.cells_loaded()) continue;
    // Much was expanded twice: the buckets are too wide for the ground here.
    expanded = 0;
    scale *= 8;
    queue_.rekey(bucket_of(0), key_of);
  }
}

std::optional<Path> TerrainSearch::route(Cell start, std::span<const Cell> goals) {
  survey_costs();
  CostLabels& map = route_labels_;
  map.restart(grid_, costs_);
  map.prepare(start);
  const double saved_by_diagonal = map.rules().moves == Moves::eight ? 2 - sqrt2 : 0;
  const auto least_to_start = [start, saved_by_diagonal, least = least_cost_](Cell cell) {
    const int rows = std::abs(cell.row - start.row);
    const int cols = std::abs(cell.col - start.col);
    return (rows + cols - saved_by_diagonal * std::min(rows, cols)) * least;
  };
  spread(map, goals, least_to_start, low_cost_, map.labels()[map.index(start)]);
  if (!map.cost(start)) return std::nullopt;
  return map.walk(start, runs_);
}

std::shared_ptr<const CostLabels> TerrainSearch::field(std::span<const Cell> sources, double limit,
                                                       Flow flow) {
  survey_costs();
  const auto map = std::make_shared<CostLabels>(route_labels_.rules(), flow);
  map->restart(grid_, costs_);
  const auto no_estimate = [](Cell /*cell*/) { return -0.0; };
  spread(*map, sources, no_estimate, low_cost_, label_of(limit));
  return map;
}

}  // namespace mazeway
