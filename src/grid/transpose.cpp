#include "grid/transpose.hpp"

#include <algorithm>
#include <cstring>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

MAZEWAY_DISPATCH void transpose_rows(const Word* rows, std::size_t count, std::size_t width,
                                     Word* out) {
  for (std::size_t word = 0; word < width; ++word) {
    alignas(32) Block block;
    for (std::size_t row = 0; row < count; ++row) block[row] = rows[row * width + word];
    std::fill(block.begin() + count, block.end(), 0);
    transpose(block);
    std::memcpy(out + word * word_bits, block.data(), sizeof block);
  }
}

}  // namespace

void transpose_band(const Grid& grid, int band, Word* out) {
  const int top = band * word_bits;
  transpose_rows(grid.row(top).data(),
                 static_cast<std::size_t>(std::min(word_bits, grid.rows() - top)),
                 Grid::words_for(grid.cols()), out);
}

}  // namespace mazeway
