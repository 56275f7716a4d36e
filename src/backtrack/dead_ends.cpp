// A cell with one open neighbour lies on no path between two other cells, so closing it changes the
// search's work but not its answer. Each pass closes the tip of every dead end, 256 cells at a
// time.

#include "backtrack/dead_ends.hpp"

#include <algorithm>
#include <array>

namespace mazeway {
namespace {

/// So many columns stay in the first-level cache.
constexpr std::size_t tile_width = 512;
/// Passes go on while at least one word in so many loses a cell.
constexpr std::size_t worthwhile = 6;
constexpr int max_rounds = 64;

/// The cells that have at least two ways out. Those of a band's first and last rows may have ways
/// that are not in sight, and all stay.
constexpr Word through_cells(Word up, Word right, Word down, Word left) {
  return (up & down) | (left & right) | ((up | down) & (left | right)) | outer_bits;
}

struct Tile {
  std::size_t first;
  std::size_t width;
  std::span<const Spot> ends;

  /// Returns how many words changed. The pointers are to the word before the tile's first.
  template <class DoorKind>
  std::size_t pass(const Ways<DoorKind> from, Word* __restrict to) const {
    std::size_t changed = 0;
    for (std::size_t i = 1; i <= width; ++i) {
      to[i] = from.open[i] & through_cells(from.up(i), from.right(i), from.down(i), from.left(i));
      changed += to[i] != from.open[i] ? 1 : 0;
    }
    for (const Spot end : ends) to[end.word - first + 1] |= end.cell;
    return changed;
  }

  template <class DoorKind>
  void fill(Word* here, DoorKind doors) const {
    alignas(32) std::array<Word, tile_width + 8> spare;
    Word* const there = &spare[3];
    there[0] = here[0];
    there[width + 1] = here[width + 1];
    for (int round = 0; round < max_rounds; ++round) {
      pass<DoorKind>({here, doors}, there);
      if (pass<DoorKind>({there, doors}, here) * worthwhile < width) break;
    }
  }
};

MAZEWAY_DISPATCH void fill_tile(Word* open, std::optional<Doors> doors, Tile tile) {
  const std::size_t before = tile.first - 1;
  if (!doors) return tile.fill(open + before, NoDoors{});
  tile.fill(open + before, Doors{doors->ups + before, doors->rights + before});
}

}  // namespace

void fill_dead_ends(Word* open, std::optional<Doors> doors, std::size_t first, std::size_t last,
                    std::span<const Spot> ends) {
  for (; first < last; first += tile_width) {
    const std::size_t width = std::min(tile_width, last - first);
    const auto from = std::ranges::lower_bound(ends, first, {}, &Spot::word);
    const auto to = std::ranges::lower_bound(ends, first + width, {}, &Spot::word);
    fill_tile(open, doors, {first, width, {from, to}});
  }
}

}  // namespace mazeway
