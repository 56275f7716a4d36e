#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>
#include <mazeway/rules.hpp>

#include "route/uniform/marks.hpp"
#include "route/uniform/wave.hpp"

namespace mazeway {

/// Breadth-first search from both ends at once, for corridors and clutter, with 4 moves or with 8
/// that avoid corners. It takes a byte a cell.
class FloodSearch {
 public:
  explicit FloodSearch(const Grid& grid) : marks_(grid) {}

  /// Looks at an edited cell again.
  void update(Cell cell) { marks_.wipe(cell); }

  /// The start must not be a goal.
  std::optional<Path> route(Cell start, std::span<const Cell> goals, Moves moves);

  /// See `UniformSearch::effort`.
  [[nodiscard]] std::uint64_t effort() const { return effort_; }

 private:
  struct Side {
    /// The stretch of the queue whose cells lie from `radius` to just under one step more away.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t radius = 0;
    /// Diagonal moves that end further away than that.
    std::vector<flood::Arrival> waiting;
    std::size_t waiting_count = 0;

    [[nodiscard]] std::size_t size() const { return end - begin + waiting_count; }
  };

  void make_room(Side& side, std::size_t cells);
  std::span<const flood::Arrival> advance(std::size_t index, Moves moves);
  Path join(Cell start, std::size_t side, flood::Arrival contact);
  void wipe();

  flood::Marks marks_;
  /// Every cell that is marked, so that a short search is quick to wipe; unless `forgot_`.
  std::vector<flood::Arrival> queue_;
  std::size_t queued_ = 0;
  bool forgot_ = false;
  std::array<Side, 2> sides_;
  std::vector<flood::Arrival> contacts_;
  std::vector<Run> runs_;
  std::uint64_t effort_ = 0;
};

}  // namespace mazeway
