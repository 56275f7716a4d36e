#include "read/text/outside.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <set>
#include <vector>

#include "read/gaps.hpp"
#include "read/text/margins.hpp"

namespace mazeway::text {
namespace {

/// The most steps from a mark to its gap.
constexpr int reach = 5;

struct Box {
  Cell low;
  Cell high;

  [[nodiscard]] Cell nearest(Cell cell) const {
    return {std::clamp(cell.row, low.row, high.row), std::clamp(cell.col, low.col, high.col)};
  }
  [[nodiscard]] bool holds(Cell cell) const { return nearest(cell) == cell; }
  /// The row or column at one end.
  [[nodiscard]] Box side(Move move) const {
    const Cell out = offset(move);
    return {{out.row > 0 ? high.row : low.row, out.col > 0 ? high.col : low.col},
            {out.row < 0 ? low.row : high.row, out.col < 0 ? low.col : high.col}};
  }
  [[nodiscard]] std::vector<Cell> cells() const {
    std::vector<Cell> all;
    for (Cell cell = low; cell.row <= high.row; ++cell.row) {
      for (cell.col = low.col; cell.col <= high.col; ++cell.col) all.push_back(cell);
    }
    return all;
  }
};

/// The box of the outer wall, if a few rows or columns lie round it. Their cells go to `outside`.
std::optional<Box> find_outer_wall(const Grid& grid, std::vector<Cell>& outside) {
  const auto is_wall = [&](Cell cell) { return !grid.is_open(cell); };
  Box box{{}, {grid.rows() - 1, grid.cols() - 1}};
  for (const Move move : straight_moves) {
    Cell& corner = move == Move::up || move == Move::left ? box.low : box.high;
    for (int peeled = 0;; ++peeled, corner = corner - offset(move)) {
      const Cell size = box.high - box.low;
      if (peeled > reach || std::min(size.row, size.col) < 2) return {};
      const std::vector<Cell> side = box.side(move).cells();
      if (std::ranges::any_of(side, is_wall)) break;
      outside.insert(outside.end(), side.begin(), side.end());
    }
  }
  if (outside.empty()) return {};
  for (const Move move : straight_moves) {
    const std::vector<Cell> side = box.side(move).cells();
    if (is_open_side(std::ranges::count_if(side, is_wall), side.size())) return {};
  }
  return box;
}

/// The open cell of the outer wall that is nearest to a mark outside it.
std::optional<Cell> gap_by(Cell mark, const Box& box, const Grid& grid) {
  const Cell foot = box.nearest(mark);
  std::optional<Cell> gap;
  int least = reach + 1;
  for (const Cell by : Box{{-reach, -reach}, {reach, reach}}.cells()) {
    const Cell cell = box.nearest(mark + by);
    const int steps = std::abs(cell.row - mark.row) + std::abs(cell.col - mark.col);
    const bool faces = (foot.row != mark.row && cell.row == foot.row) ||
                       (foot.col != mark.col && cell.col == foot.col);
    if (!faces || steps >= least || !grid.is_open(cell)) continue;
    gap = cell;
    least = steps;
  }
  return gap;
}

}  // namespace

void close_outside(Maze& maze, const Sheet& sheet, const ReadOptions& options) {
  std::vector<Cell> outside;
  const std::optional<Box> box = find_outer_wall(maze.grid, outside);
  if (!box) return;
  const auto is_inside = [&](Cell cell) { return box->holds(cell); };
  const GivenEnds given{maze.frame, options};
  if (!is_inside(given.start.value_or(box->low)) || !std::ranges::all_of(given.goals, is_inside))
    return;

  std::vector<Cell> marks;
  if (maze.has_goals()) marks.assign(maze.goals().begin(), maze.goals().end());
  if (maze.has_start()) marks.push_back(maze.start());
  std::erase_if(marks, is_inside);
  std::set<Cell> ways;
  for (Cell cell : marks) {
    const std::optional<Cell> gap = gap_by(cell, *box, maze.grid);
    if (!gap) return;
    // Along the wall first, and then in.
    const bool upright = gap->row == box->nearest(cell).row && gap->row != cell.row &&
                         gap->col != box->low.col && gap->col != box->high.col;
    for (const Cell to : {upright ? Cell{cell.row, gap->col} : Cell{gap->row, cell.col}, *gap}) {
      for (; cell != to; cell = cell + offset(move_towards(cell, to))) ways.insert(cell);
    }
  }
  std::erase_if(outside, [&](Cell cell) { return ways.contains(cell); });
  // A floor that was typed is meant to be walked on.
  if (marks.empty() || std::ranges::any_of(outside, [&](Cell cell) { return sheet[cell] != ' '; }))
    return;
  for (const Cell cell : outside) maze.grid.close(cell);
  maze.inferred.emplace_back("the blanks outside the outer wall are no part of the maze");
}

}  // namespace mazeway::text
