#pragma once

// In corridors a plain breadth-first search loses most of its time to mispredicted branches. This
// one writes every neighbour to the queue, and moves on past it only if it was fresh.
//
// The queue is in order of distance. A diagonal move waits aside until the straight moves have come
// as far, and then joins the queue in its turn. So the first mark that a cell gets is final.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <mazeway/cell.hpp>

#include "grid/bits.hpp"
#include "route/uniform/marks.hpp"

namespace mazeway::flood {

/// From the lowest bit: a cell's index in the `Marks`, the move back from it (not in the queue),
/// and its distance, which wraps round.
using Arrival = std::uint64_t;

inline constexpr unsigned index_bits = 33;
inline constexpr unsigned distance_shift = index_bits + 3;
/// As 1 to √2, so closely that paths compare rightly unless they differ by 6 million diagonals.
inline constexpr Arrival straight_step = Arrival{6'625'109} << distance_shift;
inline constexpr Arrival diagonal_step = Arrival{9'369'319} << distance_shift;

constexpr std::size_t index_in(Arrival arrival) { return arrival & low_bits(index_bits); }
constexpr Move way_back(Arrival arrival) {
  return static_cast<Move>((arrival >> index_bits) & move_bits);
}
constexpr Arrival packed(Move back) { return static_cast<Arrival>(back) << index_bits; }
/// Right while the two are within 20 steps of each other.
constexpr bool is_nearer(Arrival a, Arrival b) { return static_cast<std::int64_t>(a - b) < 0; }

/// One side's step outwards. Each pointer moves on past what is read or written through it.
struct Wave {
  std::uint8_t* marks;
  std::size_t stride;
  unsigned flag;
  Arrival* queue_end;
  const Arrival* waiting;
  Arrival* waiting_end;
  /// Moves into cells of the other side.
  Arrival* contacts_end;

  /// Takes every move from `front` that ends before `limit`.
  template <bool Diagonals>
  void spread(std::span<const Arrival> front, Arrival limit) {
    for (const Arrival from : front) {
      if (Diagonals) take_diagonals_before(from + straight_step);
      const std::size_t index = Diagonals ? index_in(from) : from;
      std::array<unsigned, 4> around{};
#pragma GCC unroll 4
      for (std::size_t i = 0; i < 4; ++i) {
        const Move move = straight_moves[i];
        around[i] = enter(from + shift(move) + (Diagonals ? straight_step : 0), index + shift(move),
                          opposite(move));
      }
      if (!Diagonals) continue;
#pragma GCC unroll 4
      for (std::size_t i = 0; i < 4; ++i) {
        const auto move = static_cast<Move>(4 + i);
        const unsigned barred = ((around[i] | around[(i + 1) % 4]) & wall) |
                                (marks[index + shift(move)] & (wall | flag));
        *waiting_end = from + shift(move) + packed(opposite(move)) + diagonal_step;
        waiting_end += barred == 0 ? 1 : 0;
      }
    }
    if (Diagonals) take_diagonals_before(limit);
  }

  [[nodiscard]] Arrival shift(Move move) const {
    return static_cast<Arrival>(offset(move).row) * stride + static_cast<Arrival>(offset(move).col);
  }

  /// Returns the mark that the cell had.
  unsigned enter(Arrival arrival, std::size_t index, Move back) {
    const unsigned mark = marks[index];
    const unsigned is_fresh = mark == fresh ? 1 : 0;
    marks[index] =
        static_cast<std::uint8_t>(mark | (-is_fresh & (flag + static_cast<unsigned>(back))));
    *queue_end = arrival;
    queue_end += is_fresh;
    if ((mark & (flag ^ side_flags[0] ^ side_flags[1])) != 0) [[unlikely]] {
      *contacts_end++ = arrival + packed(back);
    }
    return mark;
  }

  void take_diagonals_before(Arrival limit) {
    for (; waiting != waiting_end && is_nearer(*waiting, limit); ++waiting) {
      enter(*waiting - packed(way_back(*waiting)), index_in(*waiting), way_back(*waiting));
    }
  }
};

}  // namespace mazeway::flood
