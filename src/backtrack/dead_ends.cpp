// A cell with one open neighbour lies on no path between two other cells, so closing it changes the
// search's work but not its answer. Each pass closes the tip of every dead end, 256 cells at a
// time.

#include "backtrack/dead_ends.hpp"

#include <algorithm>
#include <array>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

/// So many columns, twice over, stay in the first-level cache.
constexpr std::size_t tile_width = 512;
/// Passes go on while at least one word in so many loses a cell.
#ifndef WORTH
#define WORTH 6
#endif
constexpr std::size_t worthwhile = WORTH;
constexpr int max_rounds = 32;

/// The cells of a column that have at least two open neighbours. A band's first and last rows have
/// neighbours that are not in sight, and all stay.
constexpr Word through_cells(Word left, Word column, Word right) {
  const Word above = column << 1U;
  const Word below = column >> 1U;
  return column &
         ((above & below) | (left & right) | ((above | below) & (left | right)) | outer_bits);
}

struct Tile {
  std::size_t first;
  std::size_t width;
  std::span<const Spot> ends;

  /// Returns how many words changed, if `Counting`.
  template <bool Counting>
  std::size_t pass(const Word* __restrict from, Word* __restrict to) const {
    std::size_t changed = 0;
    for (std::size_t i = 0; i < width; ++i) {
      to[i] = through_cells(*(from + i - 1), from[i], from[i + 1]);
      if constexpr (Counting) changed += to[i] != from[i] ? 1 : 0;
    }
    for (const Spot end : ends) to[end.word - first] |= end.cell;
    return changed;
  }
};

MAZEWAY_DISPATCH void fill_tile(Word* words, Tile tile) {
  alignas(32) std::array<Word, tile_width + 8> spare;
  Word* const here = words + tile.first;
  Word* const there = spare.data() + 4;
  there[-1] = here[-1];
  there[tile.width] = here[tile.width];
  for (int round = 0; round < max_rounds; ++round) {
    if (round > 0) {
      tile.pass<false>(here, there);
      tile.pass<false>(there, here);
    }
    tile.pass<false>(here, there);
    if (tile.pass<true>(there, here) * worthwhile < tile.width) break;
  }
}

}  // namespace

void fill_dead_ends(Word* words, std::size_t first, std::size_t last, std::span<const Spot> ends) {
  for (; first < last; first += tile_width) {
    const std::size_t width = std::min(tile_width, last - first);
    const auto from = std::ranges::lower_bound(ends, first, {}, &Spot::word);
    const auto to = std::ranges::lower_bound(ends, first + width, {}, &Spot::word);
    fill_tile(words, {first, width, {from, to}});
  }
}

}  // namespace mazeway
