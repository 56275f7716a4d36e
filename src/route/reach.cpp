#include "route/reach.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

/// `cells`, spread both ways along their runs of `open`.
constexpr Word fill_runs(Word cells, Word open) {
  Word leftwards = open;
  for (unsigned shift = 1; shift < word_bits; shift *= 2) {
    cells |= (cells >> shift) & leftwards;
    leftwards &= leftwards >> shift;
  }
  // Adding to a run's lowest cell carries through all of it.
  return (open & ~(open + (cells & ~(cells << 1U)))) | cells;
}

constexpr std::int64_t squared(std::int64_t number) { return number * number; }

}  // namespace

void Reach::flood(const Grid& grid, Rules rules, Cell start) {
  for (const Patch patch : patches_) reached_[index(patch.row, patch.word)] = 0;
  patches_.clear();
  stride_ = Grid::words_for(grid.cols());
  reached_.resize(grid.words().size());

  const auto enter = [&](int row, int word, Word cells) {
    if (cells == 0 || !grid.contains({row, word * word_bits})) return;
    const Word dry = grid.words()[index(row, word)] & ~reached_[index(row, word)];
    if ((cells & dry) == 0) return;
    patches_.push_back({row, word, fill_runs(cells & dry, dry)});
    reached_[index(row, word)] |= patches_.back().cells;
  };
  // Any other diagonal passes an open cell, and leads nowhere that straight moves do not.
  const bool squeezing = rules.moves == Moves::eight && rules.corners == Corners::squeeze;
  enter(start.row, start.col / word_bits, bit(start.col % word_bits));
  for (std::size_t next = 0; next < patches_.size();) {
    const Patch patch = patches_[next++];
    const Word beside = squeezing ? patch.cells << 1U | patch.cells >> 1U : 0;
    enter(patch.row - 1, patch.word, patch.cells | beside);
    enter(patch.row + 1, patch.word, patch.cells | beside);
    for (int row = patch.row - int{squeezing}; row <= patch.row + int{squeezing}; ++row) {
      enter(row, patch.word - 1, patch.cells << 63U);
      enter(row, patch.word + 1, patch.cells >> 63U);
    }
  }
}

std::span<const Cell> Reach::closest_to(std::span<const Cell> goals) {
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (const Cell goal : goals) {
    const auto consider = [&](Cell cell) {
      const std::int64_t distance = squared(cell.row - goal.row) + squared(cell.col - goal.col);
      if (distance < least) closest_.clear();
      if (distance <= least) closest_.push_back(cell);
      least = std::min(least, distance);
    };
    for (const Patch patch : patches_) {
      if (squared(patch.row - goal.row) > least) continue;
      const int first_col = patch.word * word_bits;
      const int split = std::min(goal.col - first_col, word_bits);
      const Word left = split > 0 ? patch.cells & low_bits(split) : 0;
      const Word right = patch.cells ^ left;
      if (left != 0) consider({patch.row, first_col + word_bits - 1 - std::countl_zero(left)});
      if (right != 0) consider({patch.row, first_col + std::countr_zero(right)});
    }
  }
  return closest_;
}

}  // namespace mazeway
