#pragma once

// The inner loop of the general search: a batch of cells offer their labels to their neighbours.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <numbers>
#include <span>

#include "grid/bits.hpp"
#include "route/cost_labels.hpp"

namespace mazeway {

/// Which cell's cost a search pays for a move: the one that it expands, or that one's neighbour.
enum class Payer : bool { self, neighbour };

/// The most cells that `expand` takes at once.
inline constexpr std::size_t batch_size = 63;

/// A cell about to be expanded.
struct Offerer {
  std::ptrdiff_t index;
  double cost_so_far;
  double entry_cost;
};

/// Offers a label to each neighbour, without a branch. Shifts a bit for each move into `improved`,
/// which tells whether the offer was better.
template <Moves Ways, Corners Passing, Payer Paying>
void relax(Offerer from, Label* labels, const double* entry_costs, std::ptrdiff_t stride,
           Word& improved) {
  // A label always grows along a move, even one too cheap to show in the sum.
  const double least_price = from.cost_so_far * 0x1p-52;
  // Returns all ones if the neighbour is a wall, else none. All ones as a barrier spoil the offer.
  const auto offer = [&](Move move, Label barrier) {
    const std::ptrdiff_t to = from.index + offset(move).row * stride + offset(move).col;
    const double price =
        std::max(Paying == Payer::self ? from.entry_cost : entry_costs[to], least_price);
    const double length = is_diagonal(move) ? std::numbers::sqrt2 : 1;
    const Label label = label_of(from.cost_so_far + price * length) | barrier;
    const Label old = labels[to];
    improved += improved + Word{label < old};
    labels[to] = std::min(old, label);
    return -((old - 1) >> 63U);
  };
  const Label up = offer(Move::up, 0);
  const Label right = offer(Move::right, 0);
  const Label down = offer(Move::down, 0);
  const Label left = offer(Move::left, 0);
  if constexpr (Ways == Moves::eight) {
    const auto barrier = [](Label a, Label b) {
      return Passing == Corners::avoid ? a | b : Passing == Corners::cut ? a & b : 0;
    };
    offer(Move::up_right, barrier(up, right));
    offer(Move::down_right, barrier(down, right));
    offer(Move::down_left, barrier(down, left));
    offer(Move::up_left, barrier(up, left));
  }
}

/// Relaxes `cells`, and lists the neighbours that were improved. Returns the end of the list.
/// Reading, relaxing and listing are loops of their own, so that no load waits for a store.
template <Moves Ways, Corners Passing, Payer Paying>
Cell* expand(CostLabels& map, std::span<const Cell> cells, Cell* list) {
  constexpr auto ways = static_cast<std::size_t>(Ways);
  static constexpr auto offset_of_bit = [] {
    std::array<Cell, ways> all;
    for (std::size_t i = 0; i < ways; ++i) all[i] = offset(static_cast<Move>(ways - 1 - i));
    return all;
  }();
  const std::ptrdiff_t stride = map.stride();
  Label* const labels = map.labels();
  const double* const entry_costs = map.entry_costs();

  std::array<Offerer, batch_size> offerers;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    map.prepare(cells[i]);
    const std::ptrdiff_t at = map.index(cells[i]);
    const bool priced = Paying == Payer::self && entry_costs != nullptr;
    offerers[i] = {at, cost_of(labels[at]), priced ? entry_costs[at] : 1};
  }
  for (std::size_t first = 0; first < cells.size(); first += word_bits / ways) {
    Word improved = 0;
    for (std::size_t i = std::min(first + word_bits / ways, cells.size()); i > first; --i) {
      relax<Ways, Passing, Paying>(offerers[i - 1], labels, entry_costs, stride, improved);
    }
    for (; improved != 0; improved &= improved - 1) {
      const auto i = static_cast<unsigned>(std::countr_zero(improved));
      *list++ = cells[first + i / ways] + offset_of_bit[i % ways];
    }
  }
  return list;
}

/// The `expand` that follows `rules`.
template <Payer Paying>
auto* expansion_for(Rules rules) {
  if (rules.moves == Moves::four) return expand<Moves::four, Corners::avoid, Paying>;
  switch (rules.corners) {
    case Corners::avoid: return expand<Moves::eight, Corners::avoid, Paying>;
    case Corners::cut: return expand<Moves::eight, Corners::cut, Paying>;
    default: return expand<Moves::eight, Corners::squeeze, Paying>;
  }
}

}  // namespace mazeway
