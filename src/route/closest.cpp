// Of the goals in a column only one matters to a row, and of the row's cells only the one on each
// side of that column. So the time is at most in proportion to the map, however many goals it has.

#include "route/closest.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>
#include <optional>
#include <utility>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

constexpr std::int64_t squared(std::int64_t number) { return number * number; }

/// The first column from `col` on that is in `cells`.
std::optional<int> first_from(std::span<const Word> cells, int col) {
  int word = col / word_bits;
  Word rest = cells[word] & -bit(col % word_bits);
  while (rest == 0 && ++word < std::ssize(cells)) rest = cells[word];
  if (rest == 0) return std::nullopt;
  return word * word_bits + index_of(rest);
}

/// The last column before `col` that is in `cells`.
std::optional<int> last_before(std::span<const Word> cells, int col) {
  int word = col / word_bits;
  Word rest = cells[word] & (bit(col % word_bits) - 1);
  while (rest == 0 && --word >= 0) rest = cells[word];
  if (rest == 0) return std::nullopt;
  return word * word_bits + index_of(highest_bit(rest));
}

}  // namespace

std::span<const Cell> Closest::find(const Grid& grid, Rules rules, Cell start,
                                    std::span<const Cell> goals) {
  // If memory runs out, the marks are dropped with this vector.
  std::vector<Word> reached = std::exchange(reached_, {});
  reached.resize(grid.words().size());
  flood_.fill(grid, reached, start, rules);
  const std::size_t stride = Grid::words_for(grid.cols());
  const auto cells_of = [&](int row) { return std::span{reached}.subspan(row * stride, stride); };
  const auto was_reached = [&](int row) {
    return grid.contains({row, 0}) && first_from(cells_of(row), 0);
  };

  sort_goals(goals);
  least_ = std::numeric_limits<std::int64_t>::max();
  int row = start.row;
  while (was_reached(row - 1)) --row;
  for (; was_reached(row); ++row) {
    scan(row, cells_of(row));
    std::ranges::fill(cells_of(row), 0);
  }
  reached_ = std::move(reached);
  return closest_;
}

void Closest::sort_goals(std::span<const Cell> goals) {
  goals_.assign(goals.begin(), goals.end());
  std::ranges::sort(goals_, {}, [](Cell goal) { return std::pair{goal.col, goal.row}; });
  columns_.clear();
  for (std::size_t i = 0; i < goals_.size(); ++i) {
    if (i == 0 || goals_[i].col != goals_[i - 1].col) columns_.push_back({i, i});
    columns_.back().last = i;
  }
}

/// Takes the rows from the top down.
void Closest::scan(int row, std::span<const Word> reached) {
  const auto rows_to = [&](std::size_t goal) { return std::abs(goals_[goal].row - row); };
  std::optional<int> left;
  std::optional<int> right = -1;
  for (auto& [nearest, last] : columns_) {
    while (nearest < last && rows_to(nearest + 1) <= rows_to(nearest)) ++nearest;
    const Cell goal = goals_[nearest];
    if (squared(goal.row - row) > least_) continue;
    if (right && *right < goal.col) {
      left = last_before(reached, goal.col);
      right = first_from(reached, goal.col);
    }
    for (const std::optional<int> col : {left, right}) {
      if (!col) continue;
      const std::int64_t distance = squared(goal.row - row) + squared(goal.col - *col);
      if (distance < least_) closest_.clear();
      if (distance <= least_) closest_.push_back({row, *col});
      least_ = std::min(least_, distance);
    }
  }
}

}  // namespace mazeway
