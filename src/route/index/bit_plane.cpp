#include "route/index/bit_plane.hpp"

#include <algorithm>
#include <utility>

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

Grid BitPlane::to_grid() const {
  const auto width = static_cast<Spot>(Grid::words_for(cols()));
  std::vector<Word> words;
  words.reserve(static_cast<std::size_t>(rows() * width));
  for (int row = 0; row < rows(); ++row) {
    const auto first = words_.begin() + word_of(row);
    words.insert(words.end(), first, first + width);
  }
  return {rows(), cols(), std::move(words)};
}

BitPlane BitPlane::transposed() const {
  BitPlane turned{Layout{cols(), rows()}};
  for (int top = 0; top < rows(); top += word_bits) {
    for (int left = 0; left < cols(); left += word_bits) {
      Block block{};
      for (int i = 0; i < std::min(word_bits, rows() - top); ++i) {
        block[static_cast<std::size_t>(i)] = word(word_of(top + i) + left / word_bits);
      }
      transpose(block);
      for (int i = 0; i < std::min(word_bits, cols() - left); ++i) {
        turned.word(turned.word_of(left + i) + top / word_bits) =
            block[static_cast<std::size_t>(i)];
      }
    }
  }
  return turned;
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
