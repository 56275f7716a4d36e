#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <mazeway/grid.hpp>
#include <mazeway/rules.hpp>

#include "route/flood.hpp"

namespace mazeway {

/// Finds how close a start can get to goals that it cannot reach.
class Closest {
 public:
  /// The cells that can be walked to from `start` and are closest to one of `goals` in a straight
  /// line; valid until the next call. `start` must be open, and the goals inside the grid.
  std::span<const Cell> find(const Grid& grid, Rules rules, Cell start,
                             std::span<const Cell> goals);

 private:
  /// The goals in one column, and the one of them that is closest to the row in hand.
  struct Column {
    std::size_t nearest;
    std::size_t last;
  };

  void sort_goals(std::span<const Cell> goals);
  void scan(int row, std::span<const Word> reached);

  Flood flood_;
  /// Laid out as the grid's words are. Empty, or all 0, between calls.
  std::vector<Word> reached_;
  /// By column, then by row.
  std::vector<Cell> goals_;
  std::vector<Column> columns_;
  std::vector<Cell> closest_;
  /// Their distance, squared.
  std::int64_t least_ = 0;
};

}  // namespace mazeway
