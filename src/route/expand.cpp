// Relaxing and listing are loops of their own: a store whose address waits for a comparison would
// hold up every later load.

#include "route/expand.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

/// A row of a cell's neighbourhood: left, middle, right, and a spare lane that is never changed.
using Trio = double __attribute__((vector_size(4 * sizeof(double))));
using TrioBits = std::int64_t __attribute__((vector_size(sizeof(Trio))));

constexpr std::array<Cell, 8> in_reading_order{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

/// Offers a label to each neighbour, without a branch, and sets a bit of `improved` for each that
/// took it. A move is priced by the neighbour, or else by the cell at `index`. `entry_costs` may be
/// null if it is the latter.
template <Moves Ways, Corners Passing, bool NeighbourPays>
void relax(std::ptrdiff_t index, Label* labels, const double* entry_costs, std::ptrdiff_t stride,
           TrioBits& improved) {
  constexpr double never = std::numeric_limits<double>::infinity();
  constexpr double root = std::numbers::sqrt2;
  const double cost_so_far = cost_of(labels[index]);
  const double own_price = entry_costs != nullptr ? entry_costs[index] : 1;
  // A label always grows along a move, even one too cheap to show in the sum.
  const Trio least_price = cost_so_far * Trio{0x1p-52, 0x1p-52, 0x1p-52, never};
  Trio level;
  std::memcpy(&level, labels + index - 1, sizeof level);
  const auto offer = [&](int row, const TrioBits& bits) {
    const std::ptrdiff_t left = index + row * stride - 1;
    Trio old;
    std::memcpy(&old, labels + left, sizeof old);
    Trio price = own_price - Trio{};
    if (NeighbourPays) std::memcpy(&price, entry_costs + left, sizeof price);
    if (row != 0) price *= Ways == Moves::eight ? Trio{root, 1, root, 1} : Trio{never, 1, never, 1};
    Trio offered = cost_so_far + (price > least_price ? price : least_price);
    if (row != 0 && Ways == Moves::eight && Passing != Corners::squeeze) {
      // A wall's label is 0, and all ones are no number.
      const TrioBits beside = level == 0;
      const TrioBits ahead = Trio{old[1], old[1], old[1], old[1]} == 0;
      const TrioBits barred = Passing == Corners::avoid ? beside | ahead : beside & ahead;
      offered = reinterpret_cast<Trio>(reinterpret_cast<TrioBits>(offered) | barred);
    }
    const TrioBits better = offered < old;
    improved |= better & bits;
    old = better ? offered : old;
    std::memcpy(labels + left, &old, sizeof old);
  };
  offer(-1, TrioBits{1, 2, 4});
  offer(0, TrioBits{8, 0, 16});
  offer(1, TrioBits{32, 64, 128});
}

template <Moves Ways, Corners Passing, bool NeighbourPays>
Cell* relax_all(CostLabels& map, std::span<const Cell> cells, Cell* list) {
  constexpr std::size_t ways = in_reading_order.size();
  constexpr std::size_t group = word_bits / ways;
  const std::ptrdiff_t stride = map.stride();
  Label* const labels = map.labels();
  const double* const entry_costs = map.entry_costs();
  for (std::size_t first = 0; first < cells.size(); first += group) {
    TrioBits lanes{};
    for (std::size_t i = std::min(first + group, cells.size()); i > first; --i) {
      lanes <<= ways;
      const Cell cell = cells[i - 1];
      map.prepare(cell);
      relax<Ways, Passing, NeighbourPays>(map.index(cell), labels, entry_costs, stride, lanes);
    }
    for (Word improved = lanes[0] | lanes[1] | lanes[2]; improved != 0; improved &= improved - 1) {
      const auto i = static_cast<unsigned>(index_of(improved));
      *list++ = cells[first + i / ways] + in_reading_order[i % ways];
    }
  }
  return list;
}

template <bool NeighbourPays>
Cell* relax_by_rules(CostLabels& map, std::span<const Cell> cells, Cell* list) {
  using enum Corners;
  if (map.rules().moves == Moves::four) {
    return relax_all<Moves::four, avoid, NeighbourPays>(map, cells, list);
  }
  switch (map.rules().corners) {
    case avoid: return relax_all<Moves::eight, avoid, NeighbourPays>(map, cells, list);
    case cut: return relax_all<Moves::eight, cut, NeighbourPays>(map, cells, list);
    default: return relax_all<Moves::eight, squeeze, NeighbourPays>(map, cells, list);
  }
}

}  // namespace

MAZEWAY_DISPATCH Cell* expand(CostLabels& map, std::span<const Cell> cells, Cell* list) {
  return map.entry_costs() != nullptr && map.flow() == Flow::outward
             ? relax_by_rules<true>(map, cells, list)
             : relax_by_rules<false>(map, cells, list);
}

MAZEWAY_DISPATCH void rank(const CostLabels& map, Ranking ranking, std::span<const Cell> cells,
                           std::uint64_t* buckets) {
  const Label* const labels = map.labels();
  if (!ranking.start) {
    for (const Cell cell : cells) {
      *buckets++ = bucket_of(cost_of(labels[map.index(cell)]) * ranking.scale);
    }
    return;
  }
  // A route pays for the cell itself too. Counting that now spares its neighbours a dear offer that
  // a cheap one would soon replace.
  const double* const entry_costs = map.entry_costs();
  std::array<double, most_ranked> known;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::ptrdiff_t at = map.index(cells[i]);
    known[i] =
        cost_of(labels[at]) + (entry_costs != nullptr ? entry_costs[at] - ranking.least_cost : 0);
  }
  const Cell start = *ranking.start;
  const Moves moves = map.rules().moves;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const double rest = open_length(cells[i] - start, moves);
    buckets[i] = bucket_of((known[i] + rest * ranking.least_cost) * ranking.scale);
  }
}

}  // namespace mazeway
