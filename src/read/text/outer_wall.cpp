#include "read/text/outer_wall.hpp"

#include <algorithm>

namespace mazeway::text {
namespace {

/// Visits the cells of the edge once each, clockwise. The sheet has at least two rows and columns.
template <typename Visit>
void walk_round(const Sheet& sheet, Visit visit) {
  Cell cell;
  for (const Move move : {Move::right, Move::down, Move::left, Move::up}) {
    const int length = (offset(move).row == 0 ? sheet.cols : sheet.height()) - 1;
    for (int step = 0; step < length; ++step, cell = cell + offset(move)) visit(cell);
  }
}

/// Nobody walls in a mark in a corner, or both marks: then `wall` is the floor of an open field.
bool shuts_in_marks(const Sheet& sheet, const SymbolSet& marks, Symbol wall) {
  const std::vector<Cell> cells = sheet.find(marks, 8);
  std::size_t shut_in = 0;
  for (const Cell cell : cells) {
    int sides = 0;
    int walls = 0;
    for (const Move move : straight_moves) {
      const Cell next = cell + offset(move);
      if (next.row < 0 || next.row >= sheet.height() || next.col < 0 || next.col >= sheet.cols)
        continue;
      ++sides;
      walls += sheet[next] == wall;
    }
    if (walls == sides && sides == 2) return true;
    shut_in += walls == sides;
  }
  return shut_in > 0 && shut_in == cells.size();
}

}  // namespace

OuterWall::OuterWall(const Sheet& sheet, const SymbolSet& marks) {
  if (sheet.height() < 3 || sheet.cols < 3) return;
  walk_round(sheet, [&](Cell cell) {
    ++census[sheet[cell]];
    ++size;
  });
  const auto wall = static_cast<Symbol>(std::ranges::max_element(census) - census.begin());
  const auto is_gap = [&](Cell cell) { return sheet[cell] != wall && !marks[sheet[cell]]; };
  std::uint64_t gaps = 0;
  std::uint64_t gap_cells = 0;
  bool in_gap = is_gap({1, 0});
  walk_round(sheet, [&](Cell cell) {
    gaps += is_gap(cell) && !in_gap;
    in_gap = is_gap(cell);
    gap_cells += in_gap;
  });
  const bool whole = gaps <= 2 ? gap_cells <= std::max<std::uint64_t>(2, size / 8)
                               : gaps <= 4 && 20 * gap_cells <= size;
  if (!whole || wall == ' ' || marks[wall] || shuts_in_marks(sheet, marks, wall)) return;
  const std::uint64_t inside = static_cast<std::uint64_t>(sheet.height()) * sheet.cols - size;
  open_cells = inside - (sheet.census[wall] - census[wall]);
  open_share = static_cast<double>(open_cells) / static_cast<double>(inside);
  symbol = wall;
}

}  // namespace mazeway::text
