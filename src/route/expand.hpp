#pragma once

// The inner loops of the general search. Each takes a batch of cells.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <numbers>
#include <optional>
#include <span>

#include "route/cost_labels.hpp"

namespace mazeway {

/// Offers the labels of `cells` to their neighbours, and lists those that were improved. Returns
/// the end of the list.
Cell* expand(CostLabels& map, std::span<const Cell> cells, Cell* list);

/// The order in which cells are expanded.
struct Ranking {
  /// Buckets for each unit of cost.
  double scale = 1;
  /// Only for a route, whose search flows inward: its start, and the least that a cell costs.
  std::optional<Cell> start{};
  double least_cost = 1;
};

/// Counts whole widths. Past 2^52 of them, the buckets grow as a double's steps do.
constexpr std::uint64_t bucket_of(double widths) { return label_of(widths + 0x1p52); }

/// The length of a shortest path across an empty map.
inline double open_length(Cell shift, Moves moves) {
  const int rows = std::abs(shift.row);
  const int cols = std::abs(shift.col);
  const int diagonals = std::min(rows, cols);
  return rows + cols - (moves == Moves::eight ? 2 - std::numbers::sqrt2 : 0) * diagonals;
}

inline constexpr std::size_t most_ranked = 256;

/// Gives each of at most `most_ranked` cells the bucket of its label or, for a route, of the least
/// that a route through it can cost.
void rank(const CostLabels& map, Ranking ranking, std::span<const Cell> cells,
          std::uint64_t* buckets);

}  // namespace mazeway
