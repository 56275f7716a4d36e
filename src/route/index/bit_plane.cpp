#include "route/index/bit_plane.hpp"

#include <algorithm>
#include <utility>

#include <mazeway/router.hpp>

#include "grid/transpose.hpp"

namespace mazeway::indexing {
namespace {

MAZEWAY_DISPATCH std::size_t count_set(std::span<const Word> words) {
  std::size_t count = 0;
  for (const Word word : words) count += static_cast<std::size_t>(std::popcount(word));
  return count;
}

}  // namespace

BitPlane::BitPlane(const Grid& grid) : BitPlane(Layout{grid.rows(), grid.cols()}) {
  for (int row = 0; row < rows(); ++row) std::ranges::copy(grid.row(row), &word(word_of(row)));
}

std::size_t BitPlane::count() const { return count_set(words_); }

Grid BitPlane::to_grid(int top, int count) const {
  const auto width = static_cast<Spot>(Grid::words_for(cols()));
  std::vector<Word> words;
  words.reserve(static_cast<std::size_t>(count * width));
  for (int row = top; row < top + count; ++row) {
    const auto first = words_.begin() + word_of(row);
    words.insert(words.end(), first, first + width);
  }
  return {count, cols(), std::move(words)};
}

BitPlane BitPlane::transposed() const {
  BitPlane turned{Layout{cols(), rows()}};
  std::vector<Word> band(Grid::words_for(cols()) * word_bits);
  for (int top = 0; top < rows(); top += word_bits) {
    transpose_band(to_grid(top, std::min(word_bits, rows() - top)), 0, 1, band.data());
    for (int col = 0; col < cols(); ++col) {
      turned.word(turned.word_of(col) + top / word_bits) = band[static_cast<std::size_t>(col)];
    }
  }
  return turned;
}

BitPlane standing_room(const Grid& grid, Rules rules) {
  return rules.clearance == 0 ? BitPlane{grid} : BitPlane{with_clearance(grid, rules.clearance)};
}

Numbering::Numbering(const BitPlane& marks) {
  words_.reserve(marks.words());
  std::uint32_t before = 0;
  for (Spot index = 0; index < static_cast<Spot>(marks.words()); ++index) {
    words_.push_back({marks.word(index), before});
    before += static_cast<std::uint32_t>(std::popcount(marks.word(index)));
  }
}

}  // namespace mazeway::indexing
