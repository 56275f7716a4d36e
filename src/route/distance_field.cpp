#include <mazeway/distances.hpp>

#include <utility>

#include <mazeway/error.hpp>

#include "route/cost_labels.hpp"

namespace mazeway {

DistanceField::DistanceField(std::shared_ptr<const CostLabels> labels,
                             std::span<const Cell> sources, double limit)
    : labels_(std::move(labels)), sources_(sources.begin(), sources.end()), limit_(limit) {}

int DistanceField::rows() const { return labels_->rows(); }
int DistanceField::cols() const { return labels_->cols(); }

std::optional<double> DistanceField::cost(Cell cell) const {
  const std::optional<double> found = labels_->cost(cell);
  return found && *found <= limit_ * limit_slack ? found : std::nullopt;
}

void DistanceField::copy_row(int row, std::span<double> costs) const {
  if (row < 0 || row >= rows() || std::ssize(costs) != cols()) {
    throw Error("copy_row needs a row of the field, and a place for each of its columns");
  }
  labels_->copy_row(row, limit_ * limit_slack, costs);
}

std::optional<Cell> DistanceField::next_step(Cell cell) const {
  const std::optional<Move> move = cost(cell) ? labels_->step_back(cell) : std::nullopt;
  if (!move) return std::nullopt;
  return cell + offset(*move);
}

std::optional<Path> DistanceField::path(Cell cell) const {
  if (!cost(cell)) return std::nullopt;
  std::vector<Run> runs;
  return labels_->walk(cell, runs);
}

}  // namespace mazeway
