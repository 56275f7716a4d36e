#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <numbers>
#include <span>

#include <mazeway/cell.hpp>
#include <mazeway/path.hpp>
#include <mazeway/rules.hpp>

namespace mazeway::indexing {

/// The length of a path as a whole number, so that sums are exact and ties are true ties.
using Length = std::uint64_t;

/// No fraction with a smaller denominator lies between `diagonal_step / straight_step` and √2, so
/// paths of fewer than `straight_step` diagonal moves compare just as their real lengths do.
inline constexpr Length straight_step = 2'744'210;
inline constexpr Length diagonal_step = 3'880'899;
static_assert(diagonal_step * diagonal_step == 2 * straight_step * straight_step + 1);

/// Longer than any path, and safe to add to.
inline constexpr Length endless = Length{1} << 62U;

/// What `Path::length` gives for a path of this length.
constexpr double in_cells(Length length) {
  // Modulo straight_step, diagonal_step is its own inverse.
  const Length diagonals = length % straight_step * diagonal_step % straight_step;
  const Length straights = (length - diagonals * diagonal_step) / straight_step;
  return static_cast<double>(straights) + static_cast<double>(diagonals) * std::numbers::sqrt2;
}

inline Length length_of(std::span<const Run> runs) {
  Length length = 0;
  for (const Run run : runs) {
    length += static_cast<Length>(run.length()) *
              (is_diagonal(run.move()) ? diagonal_step : straight_step);
  }
  return length;
}

/// The distance between two cells if no wall is in the way.
inline Length free_length(Moves moves, Cell from, Cell to) {
  const auto rows = static_cast<Length>(std::abs(from.row - to.row));
  const auto cols = static_cast<Length>(std::abs(from.col - to.col));
  const Length saving = moves == Moves::eight ? 2 * straight_step - diagonal_step : 0;
  return (rows + cols) * straight_step - std::min(rows, cols) * saving;
}

}  // namespace mazeway::indexing
