#include "route/cost_labels.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <numbers>

#include "grid/bits.hpp"
#include "route/bare_array.hpp"

namespace mazeway {
namespace {

/// The first labels of four cells, for each way in which they may be open.
constexpr auto fresh_labels = [] {
  std::array<std::array<Label, 4>, 16> table{};
  for (unsigned open = 0; open < table.size(); ++open) {
    for (unsigned i = 0; i < 4; ++i) table[open][i] = (open >> i & 1U) * unreached_label;
  }
  return table;
}();

}  // namespace

void CostLabels::restart(const Grid& grid, const Costs* costs, Flow flow) {
  grid_ = &grid;
  costs_ = costs;
  flow_ = flow;
  for (const std::size_t tile : loaded_) tiles_[tile] = Tile::absent;
  loaded_.clear();
  if (grid.rows() == rows_ && grid.cols() == cols_) return;
  // Until all is allocated, the size matches no grid.
  rows_ = 0;
  cols_ = grid.cols();
  // A vector that starts at the left of the last cell reaches one past the border.
  const auto size = static_cast<std::size_t>((grid.rows() + 2) * stride() + 1);
  labels_ = bare_array<Label>(size);
  if (costs != nullptr) entry_costs_ = bare_array<double>(size);
  tiles_across_ = static_cast<std::size_t>(cols_ + tile_side - 1) / tile_side;
  tiles_.assign(tile_of({grid.rows() - 1, cols_ - 1}) + 1, Tile::absent);
  // So that `prepare` cannot throw.
  loaded_.reserve(tiles_.size());
  rows_ = grid.rows();
}

void CostLabels::load_around(Cell cell) {
  const Cell corner{cell.row / tile_side * tile_side, cell.col / tile_side * tile_side};
  for (const int row : {-1, 0, 1}) {
    for (const int col : {-1, 0, 1}) {
      const Cell other = corner + Cell{row, col} * tile_side;
      if (grid_->contains(other) && tiles_[tile_of(other)] == Tile::absent) load(other);
    }
  }
  tiles_[tile_of(cell)] = Tile::surrounded;
}

[[gnu::flatten]] void CostLabels::load(Cell corner) {
  loaded_.push_back(tile_of(corner));
  tiles_[tile_of(corner)] = Tile::loaded;
  const int bottom = std::min(corner.row + tile_side, rows_);
  const int width = std::min(tile_side, cols_ - corner.col);
  for (Cell first = corner; first.row < bottom; ++first.row) {
    Word open = grid_->row(first.row)[first.col / word_bits] >> (first.col % word_bits);
    Label* const labels = &labels_[index(first)];
    int col = 0;
    for (; col + 4 <= width; col += 4, open >>= 4U) {
      std::memcpy(labels + col, &fresh_labels[open % 16], sizeof fresh_labels[0]);
    }
    for (; col < width; ++col, open >>= 1U) labels[col] = (open & 1U) * unreached_label;
    if (costs_ == nullptr) continue;
    const double* const costs = &costs_->values()[std::ptrdiff_t{first.row} * cols_ + first.col];
    double* const copy = &entry_costs_[index(first)];
    // A fixed length is copied without a call.
    if (width == tile_side) {
      std::memcpy(copy, costs, sizeof(double) * tile_side);
    } else {
      std::copy_n(costs, width, copy);
    }
  }

  const auto add_border = [&](Cell cell) {
    labels_[index(cell)] = wall_label;
    if (costs_ != nullptr) entry_costs_[index(cell)] = 1;
  };
  for (const int row : {-1, rows_}) {
    if (row != corner.row - 1 && row != bottom) continue;
    for (int i = -1; i <= width; ++i) add_border({row, corner.col + i});
  }
  for (const int col : {-1, cols_}) {
    if (col != corner.col - 1 && col != corner.col + width) continue;
    for (int row = corner.row; row < bottom; ++row) add_border({row, col});
  }
}

std::optional<double> CostLabels::cost(Cell cell) const {
  if (cell.row < 0 || cell.row >= rows_ || cell.col < 0 || cell.col >= cols_) return std::nullopt;
  if (tiles_[tile_of(cell)] != Tile::surrounded) return std::nullopt;
  const Label label = labels_[index(cell)];
  if (label == wall_label || label == unreached_label) return std::nullopt;
  return label == source_label ? 0 : cost_of(label);
}

void CostLabels::copy_row(int row, double limit, std::span<double> costs) const {
  std::ranges::fill(costs, cost_of(unreached_label));
  for (Cell first{row, 0}; first.col < cols_; first.col += tile_side) {
    if (tiles_[tile_of(first)] != Tile::surrounded) continue;
    const Label* const labels = &labels_[index(first)];
    for (int i = 0; i < std::min(tile_side, cols_ - first.col); ++i) {
      const Label label = labels[i] == wall_label ? unreached_label : labels[i];
      const double cost = label == source_label ? 0 : cost_of(label);
      costs[first.col + i] = cost <= limit ? cost : cost_of(unreached_label);
    }
  }
}

bool CostLabels::leads_back(Cell cell, Move move) const {
  const Cell next = cell + offset(move);
  const Label here = labels_[index(cell)];
  const Label there = labels_[index(next)];
  if (there == wall_label || there >= here) return false;
  // The walk goes on from there, so its neighbours must be loaded.
  if (tiles_[tile_of(next)] != Tile::surrounded) return false;
  double price = entry_costs_ ? entry_costs_[index(flow_ == Flow::inward ? next : cell)] : 1;
  if (is_diagonal(move)) {
    const int walls = int{labels_[index({cell.row, next.col})] == wall_label} +
                      int{labels_[index({next.row, cell.col})] == wall_label};
    if (walls > static_cast<int>(rules_.corners)) return false;
    price *= std::numbers::sqrt2;
  }
  // Sums of the same moves in another order differ in their last bits.
  constexpr double rounding_slack = 1 + 0x1p-48;
  return cost_of(there) + price <= cost_of(here) * rounding_slack;
}

std::optional<Move> CostLabels::step_back(Cell cell) const {
  for (int move = 0; move < static_cast<int>(rules_.moves); ++move) {
    if (leads_back(cell, static_cast<Move>(move))) return static_cast<Move>(move);
  }
  return std::nullopt;
}

Path CostLabels::walk(Cell cell, std::vector<Run>& scratch) const {
  scratch.clear();
  Cell source = cell;
  while (const std::optional<Move> move = step_back(source)) {
    int length = 0;
    do {
      source = source + offset(*move);
    } while (++length < Run::max_length && leads_back(source, *move));
    scratch.emplace_back(flow_ == Flow::inward ? *move : opposite(*move), length);
  }
  if (flow_ == Flow::outward) std::ranges::reverse(scratch);
  Path path{flow_ == Flow::inward ? cell : source, scratch};
  if (entry_costs_) path.set_cost(cost(cell).value());
  return path;
}

}  // namespace mazeway
