#pragma once

#include <span>
#include <vector>

#include <mazeway/maze.hpp>

#include "maze/way.hpp"

namespace mazeway {

/// A drawing's centre lines, with the ends of one search linked to them. The maze must outlive it.
class CentreLines {
 public:
  explicit CentreLines(const Maze& maze);

  /// Links these ends, which must be open, in place of the last ones.
  void link(Cell start, std::span<const Cell> goals);

  /// Always the same object.
  [[nodiscard]] const Grid& grid() const { return lines_; }

 private:
  void link_end(Cell end);

  const Grid& corridors_;
  Grid lines_;
  WayFinder ways_;
  std::vector<Cell> links_;
};

}  // namespace mazeway
