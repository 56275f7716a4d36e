#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <mazeway/costs.hpp>
#include <mazeway/distances.hpp>
#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>
#include <mazeway/rules.hpp>

namespace mazeway {

/// The bits of a cost, which order as the costs do, but compare and select without a branch.
using Label = std::uint64_t;

constexpr Label label_of(double cost) { return std::bit_cast<Label>(cost); }
constexpr double cost_of(Label label) { return std::bit_cast<double>(label); }

/// Below every cost, so that no move improves on it.
inline constexpr Label wall_label = 0;
/// Stands for a cost of 0, and adds nothing to any sum.
inline constexpr Label source_label = label_of(0x1p-900);
inline constexpr Label unreached_label = label_of(std::numeric_limits<double>::infinity());

/// A cost is within a limit that rounding alone has made it pass, as 0.1 + 0.2 passes 0.3.
inline constexpr double limit_slack = 1 + 0x1p-36;

/// The best cost found so far for each cell, inside a border of walls.
///
/// A search copies walls and costs from the map a tile at a time, as it gets there. So it takes no
/// time or memory for the rest of the map, and it can never see an old state of it.
class CostLabels {
 public:
  explicit CostLabels(Rules rules) : rules_(rules) {}

  /// Forgets the last search. `costs` may be null. Both must last until the next search ends.
  void restart(const Grid& grid, const Costs* costs, Flow flow);

  /// Loads `cell` and its neighbours, unless that is done. Never throws.
  void prepare(Cell cell) {
    if (tiles_[tile_of(cell)] != Tile::surrounded) load_around(cell);
  }

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }
  [[nodiscard]] Rules rules() const { return rules_; }
  [[nodiscard]] Flow flow() const { return flow_; }
  [[nodiscard]] std::size_t cells_loaded() const { return loaded_.size() * tile_side * tile_side; }

  /// The label of a cell, and what entering it costs (null without costs), are at its `index`.
  [[nodiscard]] Label* labels() { return labels_.get(); }
  [[nodiscard]] const Label* labels() const { return labels_.get(); }
  [[nodiscard]] const double* entry_costs() const { return entry_costs_.get(); }
  [[nodiscard]] std::ptrdiff_t stride() const { return std::ptrdiff_t{cols_} + 2; }
  [[nodiscard]] std::ptrdiff_t index(Cell cell) const {
    return (cell.row + 1) * stride() + cell.col + 1;
  }

  /// Nothing unless the search expanded `cell`, which may be any cell.
  [[nodiscard]] std::optional<double> cost(Cell cell) const;
  /// The same for a whole row, with infinity for none and for any above `limit`.
  void copy_row(int row, double limit, std::span<double> costs) const;

  /// The first move of a cheapest walk from a cell that has a cost back to a source. Nothing at a
  /// source.
  [[nodiscard]] std::optional<Move> step_back(Cell cell) const;

  /// The whole of that walk, in the direction of the flow. It turns only where it must.
  [[nodiscard]] Path walk(Cell cell, std::vector<Run>& scratch) const;

 private:
  static constexpr int tile_side = 16;
  enum class Tile : std::uint8_t { absent, loaded, surrounded };

  [[nodiscard]] std::size_t tile_of(Cell cell) const {
    return static_cast<unsigned>(cell.row) / tile_side * tiles_across_ +
           static_cast<unsigned>(cell.col) / tile_side;
  }
  [[gnu::noinline]] void load_around(Cell cell);
  void load(Cell corner);
  [[nodiscard]] bool leads_back(Cell cell, Move move) const;

  Rules rules_;
  Flow flow_ = Flow::outward;
  const Grid* grid_ = nullptr;
  const Costs* costs_ = nullptr;
  int rows_ = 0;
  int cols_ = 0;
  std::size_t tiles_across_ = 0;
  std::unique_ptr<Label[]> labels_;
  std::unique_ptr<double[]> entry_costs_;
  std::vector<Tile> tiles_;
  std::vector<std::size_t> loaded_;
};

}  // namespace mazeway
