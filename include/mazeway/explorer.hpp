#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <mazeway/cell.hpp>
#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>
#include <mazeway/stack.hpp>

namespace mazeway {

/// The next direction to try from a cell: clockwise, and then none.
enum class Direction : std::uint8_t { up, right, down, left, done };

/// What the search keeps on its stack. An entry equals its cell, so `Stack::find` takes a cell.
struct Entry {
  Cell cell;
  Direction direction = Direction::up;

  friend bool operator==(Entry, Entry) = default;
  friend bool operator==(Entry entry, Cell wanted) { return entry.cell == wanted; }
};

/// The neighbour that `entry` faces, `stride` cells away. Throws if the entry is done.
Cell next_cell(Entry entry, int stride = 1);

/// Turns `entry` to its next direction. Throws if it is done.
void increment_direction(Entry& entry);

/// Why a neighbour is not valid.
enum class Rejection : std::uint8_t { outside, wall, on_stack, dead_end };

/// What one pass of the loop did.
struct Event {
  enum class Kind : std::uint8_t { push, reject, pop, goal };

  Kind kind;
  /// The cell pushed, rejected, popped or reached.
  Cell cell;
  /// Only for a rejection.
  std::optional<Rejection> why{};
  /// Whether a push had to double the stack's capacity first.
  bool doubled = false;
};

std::string_view to_string(Direction direction);
std::string_view to_string(Rejection why);
std::string_view to_string(Event::Kind kind);
std::ostream& operator<<(std::ostream& out, Entry entry);

struct ExplorerOptions {
  /// Never go back into a popped cell: the same path, in linear time.
  bool skip_dead_ends = false;
  std::size_t capacity = 4;
  /// 2 steps from room to room of a wall maze, through the cell between them.
  int stride = 1;
};

/// The backtracking search as taught, one pass at a time. It works on its own copy of the grid.
class Explorer {
 public:
  /// Pushes the start. Throws if there is no goal, or an end is outside or on a wall.
  Explorer(const Grid& grid, Cell start, std::span<const Cell> goals, ExplorerOptions options = {});
  Explorer(const Grid& grid, Cell start, Cell goal, ExplorerOptions options = {})
      : Explorer(grid, start, std::span{&goal, 1}, options) {}

  /// Makes one pass of the loop. Throws if the search has finished.
  Event step();

  /// Steps until the search finishes, and returns `path()`.
  std::optional<Path> run();

  [[nodiscard]] bool finished() const { return found_ || stack_.is_empty(); }
  [[nodiscard]] bool found() const { return found_; }
  [[nodiscard]] std::uint64_t passes() const { return passes_; }
  [[nodiscard]] const Stack<Entry>& stack() const { return stack_; }

  /// Whether the search may enter `cell`: not outside, a wall, on the stack, or skipped.
  [[nodiscard]] bool valid(Cell cell) const { return !rejection(cell); }

  /// The path that the stack holds once the goal is found, until it is retraced.
  [[nodiscard]] std::optional<Path> path() const;

  /// Pops the stack until it is empty: the way from the top cell back to the start.
  std::vector<Cell> retrace();

 private:
  [[nodiscard]] std::optional<Rejection> rejection(Cell cell) const;
  Event push(Cell cell);
  Event pop();

  Grid grid_;
  std::vector<Cell> goals_;
  ExplorerOptions options_;
  Stack<Entry> stack_;
  // Answers `stack_.find` at once, so that a pass takes constant time.
  Grid on_stack_;
  Grid dead_ends_;
  std::uint64_t passes_ = 0;
  bool found_ = false;
};

}  // namespace mazeway
