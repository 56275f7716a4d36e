#include "grid/transpose.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

constexpr std::size_t lanes = 4;

/// Four squares of 64 by 64 bits, side by side, so that one instruction works on all four.
using Row = Word __attribute__((vector_size(lanes * sizeof(Word))));
using Squares = Row[word_bits];

/// Within every square of side 2 × `Side` on the diagonal, swaps the two quarters that are off it.
template <std::size_t Side>
void swap_quarters(Row& upper, Row& lower) {
  constexpr Word low_halves = all_bits / (bit(Side) + 1);
  const Row differing = ((upper >> Side) ^ lower) & low_halves;
  upper ^= differing << Side;
  lower ^= differing;
}

/// Three rounds of swaps among eight rows that lie `Apart`, which all fit in registers.
template <std::size_t Apart>
void swap_among_eight(Row* rows) {
  const auto row = [&](std::size_t i) -> Row& { return rows[i * Apart]; };
  for (const std::size_t i : {0, 1, 2, 3}) swap_quarters<4 * Apart>(row(i), row(i + 4));
  for (const std::size_t i : {0, 1, 4, 5}) swap_quarters<2 * Apart>(row(i), row(i + 2));
  for (const std::size_t i : {0, 2, 4, 6}) swap_quarters<Apart>(row(i), row(i + 1));
}

MAZEWAY_DISPATCH void transpose_rows(const Grid& grid, int first_row, int row_step, Word* out) {
  const std::span<const Word> words = grid.words();
  const std::size_t width = Grid::words_for(grid.cols());
  for (std::size_t word = 0; word < width; word += lanes) {
    Squares squares;
    // A row above the grid wraps round to an index past its end. Lanes past a row's end are unused.
    std::size_t from = static_cast<std::size_t>(first_row) * width + word;
    for (Row& row : squares) {
      row = Row{};
      if (from < words.size() && from + lanes <= words.size()) {
        std::memcpy(&row, &words[from], sizeof row);
      } else {
        for (std::size_t i = from; i < words.size(); ++i) row[i - from] = words[i];
      }
      from += static_cast<std::size_t>(row_step) * width;
    }
    for (std::size_t i = 0; i < 8; ++i) swap_among_eight<8>(&squares[i]);
    for (std::size_t i = 0; i < 8; ++i) swap_among_eight<1>(&squares[8 * i]);
    for (std::size_t lane = 0; lane < std::min(lanes, width - word); ++lane) {
      for (const Row& row : squares) *out++ = row[lane];
    }
  }
}

}  // namespace

void transpose_band(const Grid& grid, int first_row, int row_step, Word* out) noexcept {
  transpose_rows(grid, first_row, row_step, out);
}

}  // namespace mazeway
