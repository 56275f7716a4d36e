#include <mazeway/costs.hpp>

#include <sstream>
#include <string>
#include <utility>

#include <mazeway/error.hpp>
#include <mazeway/grid.hpp>

namespace mazeway {
namespace {

std::size_t checked_cell_count(int rows, int cols) {
  Grid::check_size(rows, cols);
  return static_cast<std::size_t>(rows) * static_cast<std::size_t>(cols);
}

void check_cost(Cell cell, double cost) {
  if (cost >= Costs::min_cost && cost <= Costs::max_cost) return;
  std::ostringstream message;
  message << "the cost at " << to_string(cell) << " is " << cost
          << "; a cost must be a number above 0, from " << Costs::min_cost << " to "
          << Costs::max_cost;
  throw Error(message.str());
}

}  // namespace

Costs::Costs(int rows, int cols, double cost)
    : Costs(rows, cols, std::vector<double>(checked_cell_count(rows, cols), cost)) {}

Costs::Costs(int rows, int cols, std::vector<double> values)
    : rows_(rows), cols_(cols), values_(std::move(values)) {
  if (values_.size() != checked_cell_count(rows, cols)) {
    throw Error("costs need one value for each cell");
  }
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) check_cost({row, col}, (*this)[{row, col}]);
  }
}

void Costs::set(Cell cell, double cost) {
  if (cell.row < 0 || cell.row >= rows_ || cell.col < 0 || cell.col >= cols_) {
    throw Error("the cell " + to_string(cell) + " is outside the costs");
  }
  check_cost(cell, cost);
  journal_.record(cell, values_.size());
  values_[index(cell)] = cost;
}

}  // namespace mazeway
