#pragma once

#include <cstdint>

#include <vector>

#include <mazeway/cell.hpp>

namespace mazeway {

/// Breadth-first search for the short links that join an end to a maze, or to its centre lines.
class WayFinder {
 public:
  WayFinder(int rows, int cols) : rows_(rows), cols_(cols) {}

  /// A shortest four-way walk over cells that `pass` to one that has `arrived`, listed from there
  /// back to `from`. Empty if there is none.
  template <class Pass, class Arrived>
  std::vector<Cell> find(Cell from, Pass pass, Arrived arrived) {
    if (arrived(from)) return {from};
    entered_by_.resize(static_cast<std::size_t>(rows_) * cols_);
    for (const Cell cell : seen_) entry(cell) = 0;
    seen_.assign(1, from);
    entry(from) = 1;
    for (std::size_t next = 0; next < seen_.size(); ++next) {
      for (const Move move : straight_moves) {
        const Cell cell = seen_[next] + offset(move);
        if (!inside(cell) || entry(cell) != 0 || !pass(cell)) continue;
        entry(cell) = static_cast<std::uint8_t>(move) + 1;
        seen_.push_back(cell);
        if (arrived(cell)) return retrace(cell, from);
      }
    }
    return {};
  }

 private:
  [[nodiscard]] bool inside(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.col >= 0 && cell.col < cols_;
  }

  std::uint8_t& entry(Cell cell) {
    return entered_by_[static_cast<std::size_t>(cell.row) * cols_ + cell.col];
  }

  std::vector<Cell> retrace(Cell cell, Cell from) {
    std::vector<Cell> way{cell};
    while (cell != from) way.push_back(cell = cell - offset(static_cast<Move>(entry(cell) - 1)));
    return way;
  }

  int rows_;
  int cols_;
  /// One more than the move that reached each cell, or 0.
  std::vector<std::uint8_t> entered_by_;
  std::vector<Cell> seen_;
};

}  // namespace mazeway
