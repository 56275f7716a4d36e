#pragma once

#include <mazeway/grid.hpp>

namespace mazeway {

/// Writes a word for each column of the 64 rows from `64 * band` on, with the first row in bit 0.
/// Rows and columns past the grid's are walls, and `out` needs room for a multiple of 64 columns.
void transpose_band(const Grid& grid, int band, Word* out);

}  // namespace mazeway
