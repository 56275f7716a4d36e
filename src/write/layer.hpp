#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <mazeway/grid.hpp>
#include <mazeway/rules.hpp>

#include "grid/bits.hpp"

namespace mazeway {

/// Some of a grid's cells, laid out in words as the grid is.
class Layer {
 public:
  explicit Layer(const Grid& grid)
      : stride_(Grid::words_for(grid.cols())), words_(grid.words().size()) {}

  /// For these two, the cell must be inside the grid.
  [[nodiscard]] bool has(Cell cell) const {
    return (words_[index(cell)] & bit(cell.col % word_bits)) != 0;
  }
  void add(Cell cell) { words_[index(cell)] |= bit(cell.col % word_bits); }

  [[nodiscard]] std::span<const Word> row(int row) const {
    return {&words_[index({row, 0})], stride_};
  }
  [[nodiscard]] std::span<Word> words() { return words_; }

 private:
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * stride_ +
           static_cast<std::size_t>(cell.col / word_bits);
  }

  std::size_t stride_;
  std::vector<Word> words_;
};

/// The cells that can be walked to from `start`, by the moves and corners of `rules`.
Layer reachable(const Grid& grid, Cell start, Rules rules);

/// Adds the open cells within `steps` straight moves, so that a mark grows but crosses no wall.
void widen(Layer& layer, const Grid& grid, int steps);

}  // namespace mazeway
