#pragma once

#include <cstdint>
#include <vector>

#include <mazeway/cell.hpp>
#include <mazeway/grid.hpp>

namespace mazeway::bench {

/// The searches that a careful programmer would write by hand, on a byte for each cell with a wall
/// all round. Each writes out its path as cell numbers, and returns the steps, or 0 for no path.
class PlainSearch {
 public:
  explicit PlainSearch(const Grid& grid);

  std::size_t depth_first(Query query);
  std::size_t breadth_first(Query query);

 private:
  [[nodiscard]] int number(Cell cell) const { return (cell.row + 1) * width_ + cell.col + 1; }

  int width_;
  std::vector<std::uint8_t> open_;
  std::vector<std::uint8_t> marks_;
  std::vector<int> pending_;
  std::vector<int> path_;
};

}  // namespace mazeway::bench
