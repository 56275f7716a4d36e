#pragma once

#include <span>
#include <vector>

#include <mazeway/grid.hpp>
#include <mazeway/rules.hpp>

namespace mazeway {

/// Spreads through open cells, a wave at a time and a word at a time. It marks them in `wet`, which
/// is laid out as the grid's words are.
class Flood {
 public:
  /// Marks all that can be walked to from `start`, ignoring the clearance.
  void fill(const Grid& grid, std::span<Word> wet, Cell start, Rules rules);

  /// Marks the open cells within `steps` straight moves of those that are marked.
  void widen(const Grid& grid, std::span<Word> wet, int steps);

 private:
  /// Some of the cells of one word.
  struct Patch {
    int row;
    int word;
    Word cells;
  };

  template <class Grow>
  void advance(const Grid& grid, std::span<Word> wet, bool diagonals, Grow grow);

  std::vector<Patch> wave_;
  std::vector<Patch> next_;
};

}  // namespace mazeway
