#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <mazeway/cell.hpp>
#include <mazeway/path.hpp>

namespace mazeway {

class CostLabels;

/// Which way a distance field's walks go. It matters only with costs, as a move is priced by the
/// cell that it enters.
enum class Flow : std::uint8_t {
  outward,  ///< from the sources, as for a unit's movement range
  inward,   ///< to the sources, as for a crowd that converges on them
};

struct FieldOptions {
  /// Cells that cost more than this are left out, and take no time.
  double limit = std::numeric_limits<double>::infinity();
  Flow flow = Flow::outward;
};

/// The least cost between each cell and its nearest source; `Router::distances` makes one. It is a
/// snapshot that outlives the grid and sees no later edits. Copies are cheap, and threads may share
/// one.
class DistanceField {
 public:
  [[nodiscard]] int rows() const;
  [[nodiscard]] int cols() const;
  [[nodiscard]] std::span<const Cell> sources() const { return sources_; }

  /// Nothing for a cell that is outside, a wall, cut off, or past the limit.
  [[nodiscard]] std::optional<double> cost(Cell cell) const;

  /// The cost of each cell of a row, or infinity where it has none: a fast way to read a whole
  /// field. Throws unless the row is inside and `costs` has a place for each column.
  void copy_row(int row, std::span<double> costs) const;

  /// The neighbour that is one step nearer to a source along a cheapest walk. Nothing for a source,
  /// or a cell with no cost.
  [[nodiscard]] std::optional<Cell> next_step(Cell cell) const;

  /// A cheapest walk between `cell` and a source, in the direction of the flow.
  [[nodiscard]] std::optional<Path> path(Cell cell) const;

 private:
  friend class Router;
  DistanceField(std::shared_ptr<const CostLabels> labels, std::span<const Cell> sources,
                double limit);

  std::shared_ptr<const CostLabels> labels_;
  std::vector<Cell> sources_;
  double limit_;
};

}  // namespace mazeway
