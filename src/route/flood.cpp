#include "route/flood.hpp"

#include <cstddef>
#include <utility>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

/// The whole runs of `open` that hold one of `cells`.
constexpr auto whole_runs = [](Word cells, Word open) {
  // A carry ripples up to the end of a run. Downwards, each round doubles the distance covered.
  cells |= ((open + cells) ^ open) & open;
  for (unsigned distance = 1; distance < word_bits; distance *= 2) {
    cells |= (cells >> distance) & open;
    open &= open >> distance;
  }
  return cells;
};

}  // namespace

/// Takes in the dry neighbours of the last wave. `grow(cells, dry)` may add more of their word.
template <class Grow>
[[gnu::flatten]] void Flood::advance(const Grid& grid, std::span<Word> wet, bool diagonals,
                                     Grow grow) {
  const std::size_t stride = Grid::words_for(grid.cols());
  const auto offer = [&](int row, int word, Word cells) {
    if (cells == 0 || !grid.contains({row, word * word_bits})) return;
    const std::size_t at = row * stride + word;
    const Word dry = grid.words()[at] & ~wet[at];
    if ((cells & dry) == 0) return;
    cells = grow(cells & dry, dry);
    wet[at] |= cells;
    next_.push_back({row, word, cells});
  };
  std::swap(wave_, next_);
  next_.clear();
  for (const auto [row, word, cells] : wave_) {
    for (int to = row - 1; to <= row + 1; ++to) {
      if (to != row && !diagonals) {
        offer(to, word, cells);
      } else {
        offer(to, word, cells << 1U | cells | cells >> 1U);
        offer(to, word - 1, cells << 63U);
        offer(to, word + 1, cells >> 63U);
      }
    }
  }
}

void Flood::fill(const Grid& grid, std::span<Word> wet, Cell start, Rules rules) {
  if (!grid.is_open(start)) return;
  // A diagonal that passes an open cell leads nowhere that two straight moves do not.
  const bool diagonals = rules.moves == Moves::eight && rules.corners == Corners::squeeze;
  next_ = {{start.row, start.col / word_bits, bit(start.col % word_bits)}};
  while (!next_.empty()) advance(grid, wet, diagonals, whole_runs);
}

void Flood::widen(const Grid& grid, std::span<Word> wet, int steps) {
  if (steps <= 0) return;
  const std::size_t stride = Grid::words_for(grid.cols());
  next_.clear();
  for (std::size_t at = 0; at < wet.size(); ++at) {
    if (wet[at] == 0) continue;
    next_.push_back({static_cast<int>(at / stride), static_cast<int>(at % stride), wet[at]});
  }
  const auto no_more = [](Word cells, Word /*dry*/) { return cells; };
  for (; steps > 0; --steps) advance(grid, wet, false, no_more);
}

}  // namespace mazeway
