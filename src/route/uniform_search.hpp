#pragma once

#include <optional>
#include <span>

#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>
#include <mazeway/rules.hpp>

#include "route/uniform/flood_search.hpp"
#include "route/uniform/jump_search.hpp"

namespace mazeway {

/// Shortest paths where every cell costs the same, with 4 moves or with 8 that avoid corners.
/// It measures the grid to choose a method, and follows the grid's edits.
class UniformSearch {
 public:
  UniformSearch(const Grid& grid, Moves moves) : grid_(&grid), moves_(moves) {}

  /// The ends must be open, and there must be a goal.
  std::optional<Path> route(Cell start, std::span<const Cell> goals);

  /// The work done on the grid as it now is, in nanoseconds of the machine that the constants were
  /// fitted on. It is counted and not timed, so what is decided by it is the same in every run.
  [[nodiscard]] std::uint64_t effort() const {
    return flood_ ? flood_->effort() : jump_ ? jump_->effort() : 0;
  }

 private:
  void catch_up();

  const Grid* grid_;
  Moves moves_;
  /// Four where the grid has no room for a diagonal move, which is quicker.
  Moves flood_moves_ = Moves::four;
  Revision seen_;
  std::optional<FloodSearch> flood_;
  std::optional<JumpSearch> jump_;
};

}  // namespace mazeway
