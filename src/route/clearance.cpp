// Of the walls in a column, the one nearest to a row casts the widest shadow on it. So one sweep
// down the map and one up find every shadow, in the same time for any radius.

#include "route/clearance.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <mazeway/error.hpp>
#include <mazeway/router.hpp>

#include "grid/bits.hpp"

namespace mazeway {

void check_clearance(double radius) {
  if (std::isnan(radius) || radius < 0) throw Error("a clearance must be a number of 0 or more");
}

Grid with_clearance(const Grid& grid, double radius) {
  check_clearance(radius);
  if (!closes_cells(radius) || grid.size() == 0) return grid;
  return std::move(Clearance{grid, radius}.cleared());
}

Grid& Clearance::cleared() {
  const auto edits = grid_.journal().since(seen_);
  const double side = 4.0 * reach() + 1;
  if (edits &&
      static_cast<double>(edits->size()) * side * side < static_cast<double>(grid_.size())) {
    for (const Cell edit : *edits) update_around(edit);
  } else if (grid_.size() == 0) {
    cleared_ = {};
  } else {
    measure_agent();
    survey({{0, 0}, {grid_.rows() - 1, grid_.cols() - 1}});
    cleared_ = {grid_.rows(), grid_.cols(), std::exchange(fitting_, {})};
  }
  seen_ = grid_.journal().revision();
  return cleared_;
}

void Clearance::measure_agent() {
  // An agent that just touches a wall fits, however its radius was rounded on the way here.
  const double radius = radius_ * (1 - 1e-9);
  const int longest = std::max(grid_.rows(), grid_.cols());
  half_widths_.clear();
  for (int rows = 0; rows < longest && rows - 0.5 < radius; ++rows) {
    const double gap = std::max(rows - 0.5, 0.0);
    const double cols = std::ceil(std::sqrt(radius * radius - gap * gap) - 0.5);
    half_widths_.push_back(static_cast<int>(std::min<double>(cols, longest)));
  }
}

Clearance::Window Clearance::grown(Window window) const {
  return {{std::max(window.first.row - reach(), 0), std::max(window.first.col - reach(), 0)},
          {std::min(window.last.row + reach(), grid_.rows() - 1),
           std::min(window.last.col + reach(), grid_.cols() - 1)}};
}

/// Finds where the agent fits, as if there were no walls outside `window`.
void Clearance::survey(Window window) {
  const Cell size = window.last - window.first + Cell{1, 1};
  fitting_.assign(static_cast<std::size_t>(size.row) * Grid::words_for(size.col), all_bits);
  shadows_.resize(static_cast<std::size_t>(size.col));
  sweep(window, 1);
  sweep(window, -1);
}

/// Shades each row with the walls in it and behind it, going down (`step` 1) or up (-1).
void Clearance::sweep(Window window, int step) {
  const int cols = window.last.col - window.first.col + 1;
  const int too_far = reach() + 1;
  rows_since_wall_.assign(static_cast<std::size_t>(cols), too_far);
  for (int row = step > 0 ? window.first.row : window.last.row;
       row >= window.first.row && row <= window.last.row; row += step) {
    const std::span<const Word> open = grid_.row(row);
    // A shadow is the number of cells, this one included, that are shaded from here on.
    int shadow = 0;
    for (int col = 0; col < cols; ++col) {
      const auto at = static_cast<unsigned>(window.first.col + col);
      const auto is_open = static_cast<int>((open[at / word_bits] >> (at % word_bits)) & 1U);
      const int since = std::min(rows_since_wall_[col] + 1, too_far) * is_open;
      rows_since_wall_[col] = since;
      const int own = (half_widths_[std::min(since, too_far - 1)] + 1) * int{since < too_far};
      shadows_[col] = shadow = std::max(shadow - 1, own);
    }
    Word* const fitting = &fitting_[(row - window.first.row) * Grid::words_for(cols)];
    Word lit = 0;
    shadow = 0;
    for (int col = cols - 1; col >= 0; --col) {
      shadow = std::max(shadow - 1, shadows_[col]);
      lit = lit << 1U | Word{shadow == 0};
      if (col % word_bits == 0) fitting[col / word_bits] &= lit;
    }
  }
}

void Clearance::update_around(Cell edit) {
  const Window changed = grown({edit, edit});
  const Window surveyed = grown(changed);
  survey(surveyed);
  const std::size_t stride = Grid::words_for(surveyed.last.col - surveyed.first.col + 1);
  for (int row = changed.first.row; row <= changed.last.row; ++row) {
    for (int col = changed.first.col; col <= changed.last.col; ++col) {
      const Cell at = Cell{row, col} - surveyed.first;
      const Word fitting = fitting_[at.row * stride + at.col / word_bits];
      cleared_.set_open({row, col}, (fitting & bit(at.col % word_bits)) != 0);
    }
  }
}

}  // namespace mazeway
