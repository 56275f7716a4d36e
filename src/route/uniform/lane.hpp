#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <optional>
#include <utility>
#include <vector>

#include <mazeway/grid.hpp>

#include "grid/bits.hpp"
#include "route/uniform/pockets.hpp"
#include "route/uniform/undo_log.hpp"

namespace mazeway {

/// The grid as bits, turned so that one straight move leads to the next bit. A ray then covers 64
/// cells at a time, and the same code serves every direction. Walls lie all round.
class Lane {
 public:
  /// What lies from some place on: bit 0 is that place. At least 57 bits are true; the rest are 0.
  struct View {
    Word walls;
    /// Where a ray must stop: a goal, or an open cell beside which a wall has just ended.
    /// A turning into a pocket with no goal in it needs no stop.
    Word stops;
  };

  /// A place and its planes. As a local value it stays in registers, whatever else is written.
  struct Cursor {
    const Word* walls;
    const Word* stops;
    std::size_t place;

    [[nodiscard]] View view() const { return {bits_from(walls, place), bits_from(stops, place)}; }

    /// How far a ray goes to its first stop, or 0 if it ends at a wall.
    [[nodiscard]] int ray(View seen) const {
      seen.stops &= ~Word{1};
      std::size_t from = place;
      while ((seen.walls | seen.stops) == 0) [[unlikely]] {
          from = from / 8 * 8 + word_bits;
          seen = Cursor{walls, stops, from}.view();
        }
      const Word reached = seen.stops & (seen.walls ^ (seen.walls - 1));
      return reached == 0 ? 0 : static_cast<int>(from - place) + index_of(reached);
    }
  };

  Lane() = default;
  /// The lanes of `Move::right` or `Move::down`, and of its opposite.
  static std::pair<Lane, Lane> both_ways(const Grid& grid, Move move);

  [[nodiscard]] std::size_t place(Cell cell) const {
    return origin_ + static_cast<std::size_t>(cell.row) * shift(Move::down) +
           static_cast<std::size_t>(cell.col) * shift(Move::right);
  }
  /// What a move adds to a place, modulo 2^64.
  [[nodiscard]] std::size_t shift(Move move) const {
    return shifts_[static_cast<std::size_t>(move)];
  }

  [[nodiscard]] Cursor cursor(Cell cell) const {
    return {walls_.data(), stops_.data(), place(cell)};
  }

  /// Whether a wall on the `side` of a ray has just ended at `place`.
  [[nodiscard]] bool opens_up(std::size_t place, Move side) const {
    return (bits_from(walls_.data(), place + shift(side) - 1) & 3U) == 1;
  }

  /// The pockets at and beside the cell must have been reopened.
  void set_open(Cell cell, bool open);
  void add_stop(std::size_t place, UndoLog& log) {
    log.set(stops_[place / word_bits], stops_[place / word_bits] | Word{1} << place % word_bits);
  }
  /// Puts back, in this lane and its `opposite`, the stops that lead into the pockets round `cell`.
  /// Those round `start` as well stay shut, since no shortest path leaves them.
  void reopen_pockets(Cell cell, std::optional<Cell> start, Lane& opposite, UndoLog& log);

 private:
  Lane(const Grid& grid, Move move);
  [[nodiscard]] Lane reversed() const;

  static Word bits_from(const Word* plane, std::size_t place) {
    Word word = 0;
    std::memcpy(&word, reinterpret_cast<const std::byte*>(plane) + place / 8, sizeof word);
    return word >> place % 8;
  }
  /// The open cells of a word that come straight after a wall.
  [[nodiscard]] Word wall_ends(std::size_t word) const {
    return ~walls_[word] & (walls_[word] << 1U | walls_[word - 1] >> 63U);
  }
  void find_stops(const Lane& opposite);

  /// Words in a line.
  std::size_t width_ = 0;
  std::size_t origin_ = 0;
  std::array<std::size_t, 8> shifts_{};
  std::vector<Word> walls_;
  std::vector<Word> stops_;
  /// Those that open the other way are the opposite lane's.
  Pockets pockets_;
};

}  // namespace mazeway
