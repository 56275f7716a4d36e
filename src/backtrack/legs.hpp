#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <mazeway/path.hpp>

#include "grid/bits.hpp"

namespace mazeway {

/// An entry of the search's stack: a vertical run inside one word of the bands, and then the move
/// that leaves the word.
class Leg {
 public:
  Leg() = default;
  /// `rows` is from -63, which is up, to 63.
  constexpr Leg(int rows, Move exit)
      : index_(static_cast<std::uint16_t>((rows + 64) * 4 + static_cast<int>(exit))) {}

  [[nodiscard]] constexpr int rows() const { return index_ / 4 - 64; }
  [[nodiscard]] constexpr Move exit() const { return static_cast<Move>(index_ % 4); }

  /// Makes a table of `value` for every leg, to be read with `in`.
  template <class Function>
  static constexpr auto table(Function value) {
    std::array<decltype(value(Leg{})), 512> values{};
    for (int rows = -63; rows <= 63; ++rows) {
      for (const Move exit : straight_moves) values[Leg{rows, exit}.index_] = value({rows, exit});
    }
    return values;
  }
  template <class Table>
  [[nodiscard]] constexpr const auto& in(const Table& values) const {
    return values[index_];
  }

 private:
  std::uint16_t index_;
};

/// How many rows down the next leg begins.
inline constexpr auto leg_drops =
    Leg::table([](Leg leg) { return leg.rows() + offset(leg.exit()).row; });

/// The run's cells, if it begins at bit 0 and the word wraps round.
inline constexpr auto leg_shapes = Leg::table([](Leg leg) {
  return leg.rows() < 0 ? std::rotl(low_bits(1 - leg.rows()), leg.rows())
                        : low_bits(leg.rows() + 1);
});

/// Appends the moves along `legs`, without the last one's exit. In a lattice each counts twice.
void append_runs(std::span<const Leg> legs, bool in_lattice, std::vector<Run>& runs);

}  // namespace mazeway
