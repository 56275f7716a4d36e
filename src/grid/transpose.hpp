#pragma once

#include <mazeway/grid.hpp>

namespace mazeway {

/// Writes a word for each column. Its bit `i` is the cell in row `first_row + i * row_step`, and a
/// row outside the grid is all walls. `out` needs room for `64 * Grid::words_for(cols)` words.
void transpose_band(const Grid& grid, int first_row, int row_step, Word* out) noexcept;

}  // namespace mazeway
