#include "support/plain.hpp"

#include <array>

namespace mazeway::bench {

PlainSearch::PlainSearch(const Grid& grid)
    : width_(grid.cols() + 2),
      open_(static_cast<std::size_t>(width_) * static_cast<std::size_t>(grid.rows() + 2)),
      pending_(open_.size()) {
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) {
      open_[static_cast<std::size_t>(number({row, col}))] = grid.is_open({row, col}) ? 1 : 0;
    }
  }
}

std::size_t PlainSearch::depth_first(Query query) {
  marks_ = open_;
  std::uint8_t* const unseen = marks_.data();
  int* const stack = pending_.data();
  const int width = width_;
  const int goal = number(query.goal);
  std::size_t depth = 0;
  int cell = number(query.start);
  const auto enter = [&](int next) {
    if (unseen[next] == 0) return false;
    unseen[next] = 0;
    stack[depth++] = cell;
    cell = next;
    return true;
  };
  for (unseen[cell] = 0; cell != goal;) {
    if (enter(cell - width) || enter(cell + 1) || enter(cell + width) || enter(cell - 1)) continue;
    if (depth == 0) return 0;
    cell = stack[--depth];
  }
  stack[depth] = goal;
  path_.assign(stack, stack + depth + 1);
  return depth;
}

std::size_t PlainSearch::breadth_first(Query query) {
  // A mark is 0 for a wall, 1 if unseen, and else 2 more than the side that it was entered by.
  marks_ = open_;
  std::uint8_t* const marks = marks_.data();
  int* const queue = pending_.data();
  const std::array sides{-width_, 1, width_, -1};
  const int start = number(query.start);
  const int goal = number(query.goal);
  std::size_t size = 0;
  queue[size++] = goal;
  marks[goal] = 2;
  for (std::size_t next = 0; marks[start] == 1; ++next) {
    if (next == size) return 0;
    const int cell = queue[next];
    for (std::size_t side = 0; side < sides.size(); ++side) {
      if (marks[cell + sides[side]] != 1) continue;
      marks[cell + sides[side]] = static_cast<std::uint8_t>(side + 2);
      queue[size++] = cell + sides[side];
    }
  }
  path_.assign(1, start);
  while (path_.back() != goal) path_.push_back(path_.back() - sides[marks[path_.back()] - 2U]);
  return path_.size() - 1;
}

}  // namespace mazeway::bench
