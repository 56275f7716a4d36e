#include "backtrack/bands.hpp"

#include <algorithm>

#include "grid/transpose.hpp"

namespace mazeway {

void Bands::reset(const Grid& grid, Cell start, std::span<const Cell> goals) {
  grid_ = &grid;
  stride_ = Grid::words_for(grid.cols()) * word_bits + 2 * margin;
  ready_.assign(Grid::words_for(grid.rows()), 0);
  if (const std::size_t size = stride_ * ready_.size(); size > capacity_) {
    words_ = std::make_unique_for_overwrite<Word[]>(size);
    capacity_ = size;
  }
  for (const Spot goal : goals_) goal_filter_[goal.word % goal_filter_.size()] = 0;
  goals_.clear();
  for (const Cell goal : goals) goals_.push_back(spot(goal));
  for (const Spot goal : goals_) goal_filter_[goal.word % goal_filter_.size()] = 1;
  std::ranges::sort(goals_);
  ends_ = goals_;
  ends_.insert(std::ranges::lower_bound(ends_, spot(start)), spot(start));
}

Word Bands::goals_in(std::size_t word) const {
  Word cells = 0;
  for (auto goal = std::ranges::lower_bound(goals_, word, {}, &Spot::word);
       goal != goals_.end() && goal->word == word; ++goal) {
    cells |= goal->cell;
  }
  return cells;
}

void Bands::fill_in(int band) noexcept {
  const std::size_t first = first_word(band);
  const std::size_t last = first + static_cast<std::size_t>(grid_->cols());
  transpose_band(*grid_, band, &words_[first]);
  words_[first - 1] = words_[last] = 0;
  fill_dead_ends(words_.get(), first, last, ends_);
  ready_[static_cast<std::size_t>(band)] = 1;
}

}  // namespace mazeway
