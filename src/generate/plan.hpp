#pragma once

// A maze under construction. Its cells come in three kinds:
//
//     post  door  post        even row
//     door  room  door        odd row
//     post  door  post

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

#include <mazeway/grid.hpp>
#include <mazeway/progress.hpp>

#include "generate/random.hpp"
#include "grid/bits.hpp"

namespace mazeway::generation {

/// A cell, as the index of its bit. Steps wrap, so a step off the top lands past the end.
using Spot = std::uint64_t;

inline constexpr Word odd_columns = 0xAAAA'AAAA'AAAA'AAAA;
inline constexpr Word even_columns = ~odd_columns;

class Plan {
 public:
  /// All walls, for so many rooms.
  Plan(int rows, int cols)
      : rows_(rows),
        cols_(cols),
        row_words_(Grid::words_for(2 * cols + 1)),
        words_(row_words_ * static_cast<std::size_t>(2 * rows + 1)) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }
  [[nodiscard]] std::uint32_t rooms() const { return static_cast<std::uint32_t>(rows_ * cols_); }
  /// The number of spots.
  [[nodiscard]] Spot size() const { return words_.size() * word_bits; }

  [[nodiscard]] Spot spot(Cell cell) const {
    return static_cast<Spot>(cell.row) * pitch() + static_cast<Spot>(cell.col);
  }

  /// The room with this number in reading order.
  [[nodiscard]] Spot room(std::uint32_t number) const {
    const std::div_t place = std::div(static_cast<int>(number), cols_);
    return spot({2 * place.quot + 1, 2 * place.rem + 1});
  }

  /// What a step up, right, down and left adds to a spot.
  [[nodiscard]] std::array<Spot, 4> steps() const { return {-pitch(), 1, pitch(), -Spot{1}}; }

  /// False for a room beyond any side: the width is odd, so every row ends in a spare bit, and
  /// that is where a step to the left or right of the maze lands.
  [[nodiscard]] bool is_open(Spot at) const {
    return at / word_bits < words_.size() && (words_[at / word_bits] & mask(at)) != 0;
  }
  void open(Spot at) { words_[at / word_bits] |= mask(at); }
  void close(Spot at) { words_[at / word_bits] &= ~mask(at); }

  /// Calls `edit(word, cells)` on each word inside the outer wall, in reading order. `cells` are
  /// those of `in_odd_rows` or `in_even_rows` that lie inside.
  template <class Edit>
  void edit_inside(Word in_odd_rows, Word in_even_rows, Edit edit) {
    const Word before_right_wall = bit(2 * cols_ % word_bits) - 1;
    for (int row = 1; row < 2 * rows_; ++row) {
      Word* const words = &words_[static_cast<std::size_t>(row) * row_words_];
      for (std::size_t i = 0; i < row_words_; ++i) {
        Word cells = row % 2 == 1 ? in_odd_rows : in_even_rows;
        if (i == 0) cells &= ~bit(0);
        if (i + 1 == row_words_) cells &= before_right_wall;
        edit(words[i], cells);
      }
    }
  }

  void open_rooms() { edit_inside(odd_columns, 0, open_cells); }
  void open_inside() { edit_inside(all_bits, all_bits, open_cells); }

  Grid into_grid() && { return {2 * rows_ + 1, 2 * cols_ + 1, std::move(words_)}; }

 private:
  static void open_cells(Word& word, Word cells) { word |= cells; }
  static Word mask(Spot at) { return Word{1} << (at % word_bits); }
  [[nodiscard]] Spot pitch() const { return row_words_ * word_bits; }

  int rows_;
  int cols_;
  std::size_t row_words_;
  std::vector<Word> words_;
};

/// Counts work, and tells `progress` of it now and then.
class Meter {
 public:
  Meter(const Progress& progress, std::uint64_t total) : progress_(progress), total_(total) {}

  void tick() {
    if (++done_ % (1U << 18U) == 0 && done_ < total_ && progress_) {
      progress_("generating", static_cast<double>(done_) / static_cast<double>(total_));
    }
  }

 private:
  const Progress& progress_;
  std::uint64_t total_;
  std::uint64_t done_ = 0;
};

/// Each turns a plan of walls into a perfect maze.
void carve_by_backtracking(Plan& plan, Random random, const Progress& progress);
void carve_by_wilson(Plan& plan, Random random, const Progress& progress);
void carve_by_kruskal(Plan& plan, Random random, const Progress& progress);

}  // namespace mazeway::generation
