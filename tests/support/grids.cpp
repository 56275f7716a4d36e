#include "support/grids.hpp"

#include <algorithm>
#include <cstdlib>
#include <numbers>
#include <queue>
#include <utility>
#include <vector>

#include <mazeway/error.hpp>

namespace mazeway::test {
namespace {

Grid blocks(Random& random, int rows, int cols) {
  Grid grid{rows, cols};
  for (int count = pick(random, 1, 2 + rows * cols / 150); count > 0; --count) {
    const Cell corner{pick(random, 0, rows - 1), pick(random, 0, cols - 1)};
    const bool tall = pick(random, 0, 1) == 0;
    const int bottom = std::min(rows, corner.row + pick(random, 1, tall ? 30 : 4));
    const int right = std::min(cols, corner.col + pick(random, 1, tall ? 4 : 30));
    for (int row = corner.row; row < bottom; ++row) {
      for (int col = corner.col; col < right; ++col) grid.close({row, col});
    }
  }
  return grid;
}

/// Rooms on every other row and column, with doors at random: loops, dead ends and islands.
Grid corridors(Random& random, int rows, int cols) {
  Grid grid{rows, cols};
  const int doors = pick(random, 48, 80);
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      const int odd = row % 2 + col % 2;
      grid.set_open({row, col}, odd == 0 || (odd == 1 && pick(random, 1, 100) <= doors));
    }
  }
  return grid;
}

/// Overlapping halls cut from rock: a ragged edge with bays in bays, some wider than a word.
Grid cave(Random& random, int rows, int cols) {
  Grid grid = cluttered_grid(random, rows, cols, 1);
  for (int count = pick(random, 2, 25); count > 0; --count) {
    const Cell corner{pick(random, 0, rows - 1), pick(random, 0, cols - 1)};
    const int bottom = pick(random, corner.row, rows - 1);
    const int right = pick(random, corner.col, cols - 1);
    for (int row = corner.row; row <= bottom; ++row) {
      for (int col = corner.col; col <= right; ++col) grid.open({row, col});
    }
  }
  return grid;
}

int any_side(Random& random) {
  switch (pick(random, 0, 7)) {
    case 0: return 1;
    case 1: return pick(random, 62, 66);
    case 2: return pick(random, 120, 135);
    default: return pick(random, 2, 40);
  }
}

}  // namespace

int pick(Random& random, int low, int high) {
  return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1));
}

Grid cluttered_grid(Random& random, int rows, int cols, double walls) {
  Grid grid{rows, cols};
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      grid.set_open({row, col}, pick(random, 0, 9999) >= walls * 10000);
    }
  }
  return grid;
}

Grid any_grid(Random& random) {
  const int rows = any_side(random);
  const int cols = any_side(random);
  const int texture = pick(random, 0, 9);
  Grid grid = texture == 0  ? Grid{rows, cols}
              : texture < 3 ? blocks(random, rows, cols)
              : texture < 5 ? corridors(random, rows, cols)
              : texture < 7 ? cave(random, rows, cols)
                            : cluttered_grid(random, rows, cols, pick(random, 1, 45) / 100.0);
  grid.open({pick(random, 0, rows - 1), pick(random, 0, cols - 1)});
  return grid;
}

Cell open_cell(Random& random, const Grid& grid) {
  while (true) {
    const Cell cell{pick(random, 0, grid.rows() - 1), pick(random, 0, grid.cols() - 1)};
    if (grid.is_open(cell)) return cell;
  }
}

std::string draw(const Grid& grid) {
  std::string text;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) text += grid.is_open({row, col}) ? '.' : '#';
    text += '\n';
  }
  return text;
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

std::optional<double> move_cost(const Grid& grid, Rules rules, Cell from, Cell to,
                                const Costs* costs) {
  const int rows = std::abs(from.row - to.row);
  const int cols = std::abs(from.col - to.col);
  if (!grid.is_open(to) || std::max(rows, cols) != 1) return std::nullopt;
  const double cost = costs != nullptr ? (*costs)[to] : 1;
  if (rows + cols == 1) return cost;
  const int walls = int{!grid.is_open({from.row, to.col})} + int{!grid.is_open({to.row, from.col})};
  if (rules.moves == Moves::four || walls > static_cast<int>(rules.corners)) return std::nullopt;
  return cost * std::numbers::sqrt2;
}

std::optional<double> walked_cost(const Grid& grid, Rules rules, const Path& path,
                                  const Costs* costs) {
  const std::vector<Cell> cells = path.cells();
  double total = 0;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const auto cost = move_cost(grid, rules, cells[i - 1], cells[i], costs);
    if (!cost) return std::nullopt;
    total += *cost;
  }
  return total;
}

std::optional<double> least_cost(const Grid& grid, Rules rules, Cell start,
                                 std::span<const Cell> goals, const Costs* costs) {
  using Reached = std::pair<double, Cell>;
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> queue;
  Grid unsettled = grid;
  queue.emplace(0, start);
  while (!queue.empty()) {
    const auto [cost, here] = queue.top();
    queue.pop();
    if (!unsettled.is_open(here)) continue;
    if (std::ranges::find(goals, here) != goals.end()) return cost;
    unsettled.close(here);
    for (int move = 0; move < 8; ++move) {
      const Cell next = here + offset(static_cast<Move>(move));
      const auto step = move_cost(grid, rules, here, next, costs);
      if (step && unsettled.is_open(next)) queue.emplace(cost + *step, next);
    }
  }
  return std::nullopt;
}

}  // namespace mazeway::test
