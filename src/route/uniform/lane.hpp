#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <vector>

#include <mazeway/grid.hpp>

#include "grid/bits.hpp"

namespace mazeway {

/// The grid as bits, turned so that one straight move leads to the next bit. A ray then covers 64
/// cells at a time, and the same code serves every direction. Walls lie all round.
class Lane {
 public:
  /// What lies from some place on: bit 0 is that place. At least 57 bits are true; the rest are 0.
  struct View {
    Word walls;
    /// Where a ray must stop: a goal, or an open cell beside which a wall has just ended.
    Word stops;
  };

  Lane() = default;
  /// For `Move::right` or `Move::down`.
  Lane(const Grid& grid, Move move);
  /// The lane of the opposite move.
  [[nodiscard]] Lane reversed() const;

  [[nodiscard]] std::size_t place(Cell cell) const {
    return origin_ + static_cast<std::size_t>(cell.row) * shift(Move::down) +
           static_cast<std::size_t>(cell.col) * shift(Move::right);
  }
  /// What a move adds to a place, modulo 2^64.
  [[nodiscard]] std::size_t shift(Move move) const {
    return shifts_[static_cast<std::size_t>(move)];
  }

  [[nodiscard]] View view(std::size_t place) const {
    return {load(walls_, place / 8) >> place % 8, load(stops_, place / 8) >> place % 8};
  }

  /// How far a ray from `place` goes to its first stop, or 0 if it ends at a wall.
  [[nodiscard]] int ray(std::size_t place, View seen) const {
    Word walls = seen.walls;
    Word stops = seen.stops & ~Word{1};
    std::size_t passed = 0;
    for (std::size_t byte = place / 8; (walls | stops) == 0; passed = 8 * byte - place) {
      byte += 8;
      walls = load(walls_, byte);
      stops = load(stops_, byte);
    }
    stops &= walls ^ (walls - 1);
    return stops == 0 ? 0 : static_cast<int>(passed) + index_of(stops);
  }

  /// Whether a wall on the `side` of a ray has just ended at `place`.
  [[nodiscard]] bool opens_up(std::size_t place, Move side) const {
    return (view(place + shift(side) - 1).walls & 3U) == 1;
  }

  void set_open(Cell cell, bool open);
  void set_goal(Cell cell, bool goal);

 private:
  static Word load(const std::vector<Word>& plane, std::size_t byte) {
    Word word = 0;
    std::memcpy(&word, reinterpret_cast<const std::byte*>(plane.data()) + byte, sizeof word);
    return word;
  }
  void find_stops(std::size_t first_word, std::size_t last_word);
  void find_all_stops();

  /// Words in a line.
  std::size_t width_ = 0;
  std::size_t origin_ = 0;
  std::array<std::size_t, 8> shifts_{};
  std::vector<Word> walls_;
  std::vector<Word> stops_;
};

}  // namespace mazeway
