#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <mazeway/grid.hpp>
#include <mazeway/rules.hpp>

#include "grid/bits.hpp"

namespace mazeway::indexing {

/// A cell as the number of its bit in a plane. Its neighbours are at ±1 and ±stride.
using Spot = std::ptrdiff_t;

/// Where the cells of a grid lie in a plane: row after row, with a border all round.
class Layout {
 public:
  Layout(int rows, int cols)
      : rows_(rows), cols_(cols), row_words_(static_cast<Spot>(Grid::words_for(cols + 1))) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }
  [[nodiscard]] Spot stride() const { return row_words_ * word_bits; }
  [[nodiscard]] Spot row_words() const { return row_words_; }
  /// The first word of a row. The words of all cells are from `word_of(0)` up to `word_of(rows)`.
  [[nodiscard]] Spot word_of(int row) const { return (row + 1) * row_words_ + 1; }
  [[nodiscard]] std::size_t words() const {
    return static_cast<std::size_t>(word_of(rows_ + 1) + 1);
  }

  [[nodiscard]] Spot spot(Cell cell) const { return word_of(cell.row) * word_bits + cell.col; }
  [[nodiscard]] Spot step(Cell offset) const { return offset.row * stride() + offset.col; }
  [[nodiscard]] Cell cell(Spot spot) const {
    const Spot inside = spot - word_of(0) * word_bits;
    return {static_cast<int>(inside / stride()), static_cast<int>(inside % stride())};
  }

 private:
  int rows_;
  int cols_;
  Spot row_words_;
};

/// A bit a cell, and 0 in the border, so that no scan needs a bounds check.
class BitPlane : public Layout {
 public:
  explicit BitPlane(Layout layout) : Layout(layout), words_(layout.words()) {}
  explicit BitPlane(const Grid& grid);

  [[nodiscard]] Grid to_grid() const { return to_grid(0, rows()); }
  [[nodiscard]] BitPlane transposed() const;
  [[nodiscard]] std::size_t bytes() const { return words_.size() * sizeof(Word); }
  [[nodiscard]] std::size_t count() const;

  [[nodiscard]] Word word(Spot index) const { return words_[static_cast<std::size_t>(index)]; }
  Word& word(Spot index) { return words_[static_cast<std::size_t>(index)]; }
  /// For each cell of a word, the bit of the cell to its left, and of the cell to its right.
  [[nodiscard]] Word lefts(Spot index) const { return word(index) << 1U | word(index - 1) >> 63U; }
  [[nodiscard]] Word rights(Spot index) const { return word(index) >> 1U | word(index + 1) << 63U; }

  [[nodiscard]] bool operator[](Spot spot) const {
    return ((word(spot >> 6) >> (spot & 63)) & 1U) != 0;
  }
  void reset(Spot spot) { word(spot >> 6) &= ~bit(static_cast<int>(spot & 63)); }

  /// How many bits are set in an unbroken row from `spot` on, rightwards if `way` is 1 and
  /// leftwards if it is -1. It may stop counting once it has `enough`.
  [[nodiscard]] int streak(Spot spot, int way, int enough) const {
    for (int count = 0;; count += word_bits) {
      const int more = way > 0 ? std::countr_one(window(spot + count))
                               : std::countl_one(window(spot - count - (word_bits - 1)));
      if (more < word_bits || count + more >= enough) [[likely]]
        return count + more;
    }
  }

 private:
  [[nodiscard]] Grid to_grid(int top, int count) const;

  /// The 64 bits from `spot` on.
  [[nodiscard]] Word window(Spot spot) const {
    return word(spot >> 6) >> (spot & 63) | word((spot >> 6) + 1) << 1U << (~spot & 63);
  }

  std::vector<Word> words_;
};

/// The cells on which the agent fits.
BitPlane standing_room(const Grid& grid, Rules rules);

/// The open cells of a word that have at most one open neighbour.
inline Word dead_ends(const BitPlane& open, Spot index) {
  const Word up = open.word(index - open.row_words());
  const Word down = open.word(index + open.row_words());
  const Word left = open.lefts(index);
  const Word right = open.rights(index);
  return open.word(index) & ~((up & down) | (left & right) | ((up | down) & (left | right)));
}

/// Calls `visit` with the spot of each set bit of the word at `index`.
template <typename Visit>
void for_each_spot(Spot index, Word bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(index * word_bits + std::countr_zero(bits));
}

/// Numbers the set bits of a plane in reading order.
class Numbering {
 public:
  explicit Numbering(const BitPlane& marks);

  [[nodiscard]] std::uint32_t size() const { return words_.back().before; }
  [[nodiscard]] std::size_t bytes() const { return words_.size() * sizeof(Counted); }

  /// The number of the last mark at or before `spot`.
  [[nodiscard]] std::uint32_t operator[](Spot spot) const {
    const Counted& word = words_[static_cast<std::size_t>(spot >> 6)];
    return word.before + static_cast<std::uint32_t>(std::popcount(word.marks << (~spot & 63))) - 1;
  }

 private:
  struct Counted {
    Word marks;
    std::uint32_t before;
  };
  std::vector<Counted> words_;
};

}  // namespace mazeway::indexing
