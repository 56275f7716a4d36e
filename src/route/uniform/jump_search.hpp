#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>
#include <mazeway/rules.hpp>

#include "route/uniform/lane.hpp"
#include "route/uniform/nodes.hpp"
#include "route/uniform/undo_log.hpp"

namespace mazeway {

/// Jump point search with 4 moves, or with 8 that avoid corners, for open ground.
/// It takes 6 or 12 bits a cell, and its nodes.
class JumpSearch {
 public:
  JumpSearch(const Grid& grid, Moves moves);

  /// Looks at an edited cell again.
  void update(Cell cell);

  /// The start must not be a goal.
  std::optional<Path> route(Cell start, std::span<const Cell> goals);

  /// See `UniformSearch::effort`.
  [[nodiscard]] std::uint64_t effort() const { return effort_; }

 private:
  template <Moves Allowed>
  friend class Expander;

  [[nodiscard]] std::span<const Move> ray_moves() const;
  [[nodiscard]] std::uint32_t number(Cell cell) const {
    return static_cast<std::uint32_t>(cell.row) * cols_ + static_cast<std::uint32_t>(cell.col);
  }
  Lane& lane(Move move) { return lanes_[static_cast<std::size_t>(move)]; }
  void allow(std::size_t nodes);
  Path path_to(jump::NodeId id);

  const Grid* grid_;
  std::uint32_t cols_;
  Moves moves_;
  std::array<Lane, 4> lanes_;
  /// What the goals have changed in the lanes.
  UndoLog log_;

  /// Sorted, and the box round them.
  std::vector<Cell> goals_;
  Cell low_;
  Cell high_;

  std::vector<jump::Node> nodes_;
  jump::NodeId node_count_ = 0;
  /// How many nodes there may be for now. Sweeps pause when it runs out, which bears on the choice
  /// among equal paths; so it grows alike in every search, whatever room earlier ones have left.
  std::size_t allowance_ = 0;
  jump::NodeTable table_;
  jump::OpenList open_;
  jump::NodeId best_ = jump::no_node;
  std::vector<Run> runs_;
  std::uint64_t effort_ = 0;
};

}  // namespace mazeway
