#pragma once

// The search's view of a grid: which cells it may still enter, cut into bands of 64 rows with one
// word for each column of a band. Backtracking prefers up to right and down to left, so it moves in
// vertical runs, and here a whole run lies in one word. Bit 0 is the band's top row.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <mazeway/grid.hpp>

#include "backtrack/dead_ends.hpp"
#include "grid/bits.hpp"

namespace mazeway {

class Bands {
 public:
  /// Makes every open cell fresh again. A band is only filled in when the search first needs it.
  void reset(const Grid& grid, Cell start, std::span<const Cell> goals);

  [[nodiscard]] Spot spot(Cell cell) const {
    return {first_word(cell.row / word_bits) + static_cast<std::size_t>(cell.col),
            bit(cell.row % word_bits)};
  }

  /// Whether `band` exists. If so, its words are ready, with a wall on either side.
  bool reach(int band) {
    if (static_cast<std::size_t>(band) >= ready_.size()) return false;
    if (ready_[static_cast<std::size_t>(band)] == 0) fill_in(band);
    return true;
  }

  [[nodiscard]] Word* words() { return words_.get(); }
  /// From a word to the one below it.
  [[nodiscard]] std::size_t stride() const { return stride_; }

  /// The goals in a word. `may_hold_goal` is the quick way to know that there are none.
  [[nodiscard]] Word goals_in(std::size_t word) const;
  [[nodiscard]] bool may_hold_goal(std::size_t word) const {
    return goal_filter_[word % goal_filter_.size()] != 0;
  }

 private:
  static constexpr std::size_t margin = 4;

  [[nodiscard]] std::size_t first_word(int band) const {
    return static_cast<std::size_t>(band) * stride_ + margin;
  }
  void fill_in(int band) noexcept;

  const Grid* grid_ = nullptr;
  std::size_t stride_ = 0;
  std::size_t capacity_ = 0;
  std::unique_ptr<Word[]> words_;
  std::vector<std::uint8_t> ready_;
  /// Sorted. The goals, and the goals with the start.
  std::vector<Spot> goals_;
  std::vector<Spot> ends_;
  std::array<std::uint8_t, 4096> goal_filter_{};
};

}  // namespace mazeway
