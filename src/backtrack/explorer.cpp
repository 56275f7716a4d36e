#include <mazeway/explorer.hpp>

#include <algorithm>
#include <array>
#include <ostream>

#include "grid/ends.hpp"

namespace mazeway {

Cell next_cell(Entry entry, int stride) {
  if (entry.direction == Direction::done) throw Error("an entry that is done has no next cell");
  return entry.cell + offset(static_cast<Move>(entry.direction)) * stride;
}

void increment_direction(Entry& entry) {
  if (entry.direction == Direction::done) throw Error("an entry that is done cannot turn");
  entry.direction = static_cast<Direction>(static_cast<int>(entry.direction) + 1);
}

Explorer::Explorer(const Grid& grid, Cell start, std::span<const Cell> goals,
                   ExplorerOptions options)
    : grid_(grid),
      goals_(goals.begin(), goals.end()),
      options_(options),
      stack_(options.capacity),
      on_stack_(grid.rows(), grid.cols(), Fill::walls),
      dead_ends_(on_stack_) {
  check_ends(grid, start, goals);
  if (options.stride != 1 && options.stride != 2) throw Error("the stride must be 1 or 2");
  std::ranges::sort(goals_);
  push(start);
}

Event Explorer::step() {
  if (finished()) throw Error("the search has finished");
  ++passes_;
  Entry& top = stack_.peek();

  if (std::ranges::binary_search(goals_, top.cell)) {
    found_ = true;
    return {Event::Kind::goal, top.cell};
  }
  if (top.direction == Direction::done) return pop();

  const Cell next = next_cell(top, options_.stride);
  // With a stride of 1 this is the neighbour itself; in a wall maze, the doorway to it.
  const bool way_is_open = grid_.is_open(next_cell(top));
  increment_direction(top);
  if (way_is_open && valid(next)) return push(next);
  const bool walled = !way_is_open && grid_.contains(next);
  return {Event::Kind::reject, next, walled ? Rejection::wall : rejection(next)};
}

std::optional<Rejection> Explorer::rejection(Cell cell) const {
  if (!grid_.contains(cell)) return Rejection::outside;
  if (!grid_.is_open(cell)) return Rejection::wall;
  if (on_stack_.is_open(cell)) return Rejection::on_stack;
  if (dead_ends_.is_open(cell)) return Rejection::dead_end;
  return std::nullopt;
}

Event Explorer::push(Cell cell) {
  const bool full = stack_.is_full();
  if (full) stack_.double_capacity();
  stack_.push({cell, Direction::up});
  on_stack_.open(cell);
  return {Event::Kind::push, cell, std::nullopt, full};
}

Event Explorer::pop() {
  const Cell cell = stack_.pop().cell;
  on_stack_.close(cell);
  if (options_.skip_dead_ends) dead_ends_.open(cell);
  return {Event::Kind::pop, cell};
}

std::optional<Path> Explorer::run() {
  while (!finished()) step();
  return path();
}

std::optional<Path> Explorer::path() const {
  if (!found_ || stack_.is_empty()) return std::nullopt;
  Path path{stack_.items().front().cell};
  for (const Entry entry : stack_.items().subspan(1)) {
    path.extend(move_towards(path.goal(), entry.cell), options_.stride);
  }
  return path;
}

std::vector<Cell> Explorer::retrace() {
  std::vector<Cell> way_back;
  while (!stack_.is_empty()) way_back.push_back(pop().cell);
  return way_back;
}

std::string_view to_string(Direction direction) {
  constexpr std::array names{"up", "right", "down", "left", "done"};
  return names.at(static_cast<std::size_t>(direction));
}

std::string_view to_string(Rejection why) {
  constexpr std::array names{"outside", "wall", "on stack", "dead end"};
  return names.at(static_cast<std::size_t>(why));
}

std::string_view to_string(Event::Kind kind) {
  constexpr std::array names{"push", "reject", "pop", "goal"};
  return names.at(static_cast<std::size_t>(kind));
}

std::ostream& operator<<(std::ostream& out, Entry entry) {
  return out << entry.cell << ' ' << to_string(entry.direction);
}

}  // namespace mazeway
