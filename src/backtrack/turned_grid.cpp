#include "backtrack/turned_grid.hpp"

#include "grid/bits.hpp"
#include "grid/transpose.hpp"

namespace mazeway {

void TurnedGrid::begin_search(const Grid& grid, int row_step) {
  if (grid.journal().revision() != seen_ || row_step != row_step_) {
    band_size_ = Grid::words_for(grid.cols()) * word_bits + 4;
    kept_.clear();
    words_.assign(band_size_, 0);
    grid_ = &grid;
    seen_ = grid.journal().revision();
    row_step_ = row_step;
  } else if (kept_.empty()) {
    const std::size_t bands = Grid::words_for(grid.rows()) + 1;
    words_.resize(bands * band_size_);
    kept_.resize(bands);
  }
}

const Word* TurnedGrid::band(int first_row) noexcept {
  const int index = (first_row + 1) / word_bits + (row_step_ == 2 ? first_row & 1 : 0);
  const std::size_t slot = kept_.empty() ? 0 : static_cast<std::size_t>(index);
  Word* const columns = &words_[slot * band_size_];
  if (kept_.empty() || !kept_[slot]) transpose_band(*grid_, first_row, row_step_, columns);
  if (!kept_.empty()) kept_[slot] = true;
  return columns;
}

}  // namespace mazeway
