#include "route/uniform_search.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "grid/bits.hpp"
#include "route/direct.hpp"

namespace mazeway {
namespace {

/// Counts of the grid's 2×2 squares, by how many of their cells are open.
struct Texture {
  /// Three: a wall's corner, where a jump must stop.
  std::uint64_t corners = 0;
  /// All four: the only place for a diagonal move.
  std::uint64_t clearings = 0;
};

MAZEWAY_DISPATCH Texture measure(const Grid& grid) {
  Texture texture;
  for (int row = 1; row < grid.rows(); ++row) {
    const std::span<const Word> upper = grid.row(row - 1);
    const std::span<const Word> lower = grid.row(row);
    Word both_before = 0;
    Word one_before = 0;
    for (std::size_t i = 0; i < upper.size(); ++i) {
      const Word both = upper[i] & lower[i];
      const Word one = upper[i] ^ lower[i];
      const Word both_left = both << 1U | both_before >> 63U;
      const Word one_left = one << 1U | one_before >> 63U;
      texture.corners +=
          static_cast<unsigned>(std::popcount((both & one_left) | (one & both_left)));
      texture.clearings += static_cast<unsigned>(std::popcount(both & both_left));
      both_before = both;
      one_before = one;
    }
  }
  return texture;
}

bool is_in_clearing(const Grid& grid, Cell cell) {
  return grid.is_open(cell) && std::ranges::any_of(straight_moves, [&](Move move) {
           const Cell ahead = offset(move);
           const Cell aside{ahead.col, -ahead.row};
           return grid.is_open(cell + ahead) && grid.is_open(cell + aside) &&
                  grid.is_open(cell + ahead + aside);
         });
}

[[gnu::flatten]] std::optional<Path> direct_path(const Grid& grid, Moves moves, Cell start,
                                                 Cell goal) {
  // Cells between the ends need no check of the bounds.
  const auto is_open = [&](Cell cell) {
    const auto col = static_cast<unsigned>(cell.col);
    return ((grid.row(cell.row)[col / word_bits] >> col % word_bits) & 1U) != 0;
  };
  if (!is_direct(moves, start, goal, is_open)) return {};
  Path path{start};
  for (const auto [move, count] : direct_way(moves, start, goal)) path.extend(move, count);
  return path;
}

}  // namespace

std::optional<Path> UniformSearch::route(Cell start, std::span<const Cell> goals) {
  if (std::ranges::find(goals, start) != goals.end()) return Path{start};
  if (goals.size() == 1) {
    if (std::optional<Path> path = direct_path(*grid_, moves_, start, goals[0])) return path;
  }
  catch_up();
  // If the search runs out of memory, the next one starts afresh.
  const Revision current = std::exchange(seen_, {});
  std::optional<Path> path =
      flood_ ? flood_->route(start, goals, flood_moves_) : jump_->route(start, goals);
  seen_ = current;
  return path;
}

void UniformSearch::catch_up() {
  if (const auto edits = grid_->journal().since(std::exchange(seen_, {}))) {
    for (const Cell cell : *edits) {
      flood_ ? flood_->update(cell) : jump_->update(cell);
      if (is_in_clearing(*grid_, cell)) flood_moves_ = moves_;
    }
  } else {
    flood_.reset();
    jump_.reset();
    const Texture texture = measure(*grid_);
    flood_moves_ = texture.clearings == 0 ? Moves::four : moves_;
    // Jumps pay only while they are long: in random clutter, up to about 30% of walls.
    if (2 * texture.corners >= (moves_ == Moves::four ? 3 : 4) * texture.clearings) {
      flood_.emplace(*grid_);
    } else {
      jump_.emplace(*grid_, moves_);
    }
  }
  seen_ = grid_->journal().revision();
}

}  // namespace mazeway
