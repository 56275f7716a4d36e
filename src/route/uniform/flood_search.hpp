#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>

namespace mazeway {

/// Breadth-first search with 4 moves from both ends at once, for corridors and clutter.
/// It takes a byte a cell.
class FloodSearch {
 public:
  explicit FloodSearch(const Grid& grid);

  /// Looks at an edited cell again.
  void update(Cell cell);

  /// The start must not be a goal.
  std::optional<Path> route(Cell start, std::span<const Cell> goals);

 private:
  /// A stretch of the queue: the cells that one side reached last.
  struct Front {
    std::size_t begin;
    std::size_t end;

    [[nodiscard]] std::size_t size() const { return end - begin; }
  };

  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row + 1) * stride_ + static_cast<std::size_t>(cell.col);
  }
  void make_room(std::size_t cells);
  Path join(Cell start, std::size_t cell);
  void append_way_home(std::size_t cell);
  void wipe();

  const Grid* grid_;
  std::size_t stride_;
  std::array<std::size_t, 4> offsets_;
  std::vector<std::uint8_t> marks_;
  /// Every cell that is marked, so that `wipe` need not look at the others; unless `forgot_`.
  std::vector<std::size_t> queue_;
  std::size_t queued_ = 0;
  bool forgot_ = true;
  std::array<Front, 2> fronts_{};
  std::vector<Run> runs_;
};

}  // namespace mazeway
