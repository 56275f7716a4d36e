#include "support/course.hpp"

#include <algorithm>
#include <vector>

#include <mazeway/explorer.hpp>
#include <mazeway/find_path.hpp>

#include "support/grids.hpp"

namespace mazeway::test {
namespace {

Stack<Entry> search_as_taught(const Grid& grid, Cell start, Cell goal) {
  Stack<Entry> stack{2};
  const auto valid = [&](Cell cell) { return grid.is_open(cell) && !stack.find(cell); };
  stack.push({start});
  while (!stack.is_empty() && stack.peek().cell != goal) {
    if (stack.peek().direction == Direction::done) {
      stack.pop();
      continue;
    }
    const Cell next = next_cell(stack.peek());
    increment_direction(stack.peek());
    if (!valid(next)) continue;
    if (stack.is_full()) stack.double_capacity();
    stack.push({next});
  }
  return stack;
}

bool same(const std::optional<Path>& path, const Stack<Entry>& stack) {
  if (!path) return stack.is_empty();
  return std::ranges::equal(*path, stack.items(), {}, {}, &Entry::cell);
}

}  // namespace

Comparison compare_on_small_mazes(unsigned gap) {
  Comparison result;
  for (Word maze = 0; maze < 65536; maze += gap) {
    const Grid grid{4, 4, {maze, maze >> 4U, maze >> 8U, maze >> 12U}};
    std::vector<Cell> open;
    for (int i = 0; i < 16; ++i) {
      if (grid.is_open({i / 4, i % 4})) open.push_back({i / 4, i % 4});
    }
    Backtracker backtracker{grid};
    for (const Cell start : open) {
      for (const Cell goal : open) {
        ++result.cases;
        if (same(backtracker.find_path(start, goal), search_as_taught(grid, start, goal))) continue;
        result.first_difference = to_string(start) + " to " + to_string(goal) + '\n' + draw(grid);
        return result;
      }
    }
  }
  return result;
}

}  // namespace mazeway::test
