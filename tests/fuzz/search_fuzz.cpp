// Holds each tuned search to its plain twin, on a grid and ends that the input spells out.

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include <mazeway/core.hpp>

#include "support/grids.hpp"

namespace {

using namespace mazeway;

void require(bool holds) {
  if (!holds) std::abort();
}

/// Repeats `bits` to fill the grid, so that a short input can still reach a band's edge.
Grid grid_of(int rows, int cols, bool lattice, std::span<const std::uint8_t> bits) {
  Grid grid{rows, cols};
  std::size_t next = 0;
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col, ++next) {
      const bool post = lattice && row % 2 == 0 && col % 2 == 0;
      if (post || ((bits[next / 8 % bits.size()] >> (next % 8)) & 1U) != 0) grid.close({row, col});
    }
  }
  return grid;
}

void require_least(const Grid& grid, Rules rules, Cell start, std::span<const Cell> goals,
                   const std::optional<Path>& path) {
  const std::optional<double> least = test::least_cost(grid, rules, start, goals);
  require(path.has_value() == least.has_value());
  if (path) require(std::abs(test::walked_cost(grid, rules, *path).value_or(-1) - *least) < 1e-7);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::size_t header = 9;
  if (size <= header) return 0;
  const int rows = data[0] % 140 + 1;
  const int cols = data[1] % std::min(140, 1000 / rows) + 1;
  const unsigned choices = data[2];
  Grid grid = grid_of(rows, cols, (choices & 1U) != 0, {data + header, size - header});
  const auto end_at = [&](std::size_t at) {
    const Cell cell{data[at] % rows, data[at + 1] % cols};
    grid.open(cell);
    return cell;
  };
  const Cell start = end_at(3);
  std::vector<Cell> goals{end_at(5)};
  if ((choices & 2U) != 0) goals.push_back(end_at(7));
  const Rules rules{(choices & 4U) != 0 ? Moves::eight : Moves::four,
                    static_cast<Corners>(choices / 8 % 3)};

  require(find_path(grid, start, goals) ==
          Explorer{grid, start, goals, {.skip_dead_ends = true}}.run());
  require_least(grid, rules, start, goals, Router{grid, rules}.route(start, goals));
  if (RouteIndex::supports(rules)) {
    require_least(grid, rules, start, std::span{goals}.first(1),
                  RouteIndex{grid, rules}.route(start, goals.front()));
  }
  return 0;
}
