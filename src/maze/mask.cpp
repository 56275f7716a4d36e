#include "maze/mask.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

/// Adds to each bit of `out` the bit of `in` that is `offset` columns further on.
MAZEWAY_DISPATCH void add_shifted(std::span<Word> out, std::span<const Word> in, int offset) {
  const std::ptrdiff_t words = offset >> 6;
  const unsigned bits = offset & 63;
  const auto add = [&](std::ptrdiff_t ahead, auto shift) {
    const std::ptrdiff_t end = std::min(std::ssize(out), std::ssize(in) - ahead);
    for (std::ptrdiff_t i = std::max<std::ptrdiff_t>(0, -ahead); i < end; ++i) {
      out[i] |= shift(in[i + ahead]);
    }
  };
  add(words, [&](Word word) { return word >> bits; });
  if (bits != 0) add(words + 1, [&](Word word) { return word << (word_bits - bits); });
}

MAZEWAY_DISPATCH std::int64_t count_of(std::span<const Word> words) {
  std::int64_t count = 0;
  for (const Word word : words) count += std::popcount(word);
  return count;
}

}  // namespace

Mask::Mask(int rows, int cols)
    : rows_(rows), cols_(cols), width_(Grid::words_for(cols)), words_(rows * width_) {}

Mask::Mask(const Grid& grid)
    : rows_(grid.rows()),
      cols_(grid.cols()),
      width_(Grid::words_for(cols_)),
      words_(grid.words().begin(), grid.words().end()) {}

Grid Mask::to_grid() && { return {rows_, cols_, std::move(words_)}; }

std::int64_t Mask::count() const { return count_of(words_); }

void Mask::add(int row_index, int begin, int end) {
  const std::span words = row(row_index);
  while (begin < end) {
    const int count = std::min(end - begin, word_bits - begin % word_bits);
    words[begin / word_bits] |= low_bits(count) << (begin % word_bits);
    begin += count;
  }
}

Mask& Mask::operator&=(const Mask& other) {
  std::ranges::transform(words_, other.words_, words_.begin(), std::bit_and{});
  return *this;
}

Mask& Mask::operator|=(const Mask& other) {
  std::ranges::transform(words_, other.words_, words_.begin(), std::bit_or{});
  return *this;
}

Mask& Mask::operator-=(const Mask& other) {
  std::ranges::transform(words_, other.words_, words_.begin(),
                         [](Word a, Word b) { return a & ~b; });
  return *this;
}

Mask operator~(Mask mask) {
  for (Word& word : mask.words_) word = ~word;
  mask.clear_padding();
  return mask;
}

void Mask::clear_padding() {
  const Word inside = low_bits((cols_ - 1) % word_bits + 1);
  for (int index = 0; index < rows_; ++index) row(index).back() &= inside;
}

void Mask::add_from(const Mask& source, Cell offset) {
  const int end = std::min(rows_, source.rows_ - offset.row);
  for (int index = std::max(0, -offset.row); index < end; ++index) {
    add_shifted(row(index), source.row(index + offset.row), offset.col);
  }
  clear_padding();
}

Mask Mask::window(Cell corner, int rows, int cols) const {
  Mask part{rows, cols};
  part.add_from(*this, corner);
  return part;
}

Mask Mask::grown(int radius) const {
  // An octagon is the sum of a level, an upright and two slanting lines. Sweeping a line that has
  // reached n each way by up to n + 1 more leaves no holes, even beside the mask's edge.
  const int slant = radius < 3 ? 0 : (3 * radius + 1) / 10;
  const int straight = radius - 2 * slant;
  Mask result = *this;
  Mask before;
  const auto sweep = [&](Cell direction, int length) {
    for (int reached = 0; reached < length;) {
      const int step = std::min(reached + 1, length - reached);
      before = result;
      result.add_from(before, direction * step);
      result.add_from(before, direction * -step);
      reached += step;
    }
  };
  sweep({1, 1}, slant);
  sweep({1, -1}, slant);
  sweep({0, 1}, straight);
  sweep({1, 0}, straight);
  return result;
}

}  // namespace mazeway
