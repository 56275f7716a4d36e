#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <mazeway/cell.hpp>
#include <mazeway/journal.hpp>

namespace mazeway {

/// What it costs to enter each cell: a number above 0. Walls are the grid's business.
class Costs {
 public:
  /// The range of a cost, within which no sum or ratio overflows.
  static constexpr double min_cost = 1e-100;
  static constexpr double max_cost = 1e100;

  Costs(int rows, int cols, double cost = 1);
  /// Takes the costs in reading order. Throws, naming the cell, at one that is out of range.
  Costs(int rows, int cols, std::vector<double> values);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }

  /// The cell must be inside.
  [[nodiscard]] double operator[](Cell cell) const { return values_[index(cell)]; }
  /// Throws if the cell is outside or the cost is out of range.
  void set(Cell cell, double cost);

  [[nodiscard]] std::span<const double> values() const { return values_; }
  [[nodiscard]] const Journal& journal() const { return journal_; }

 private:
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(cols_) +
           static_cast<std::size_t>(cell.col);
  }

  int rows_;
  int cols_;
  std::vector<double> values_;
  Journal journal_;
};

}  // namespace mazeway
