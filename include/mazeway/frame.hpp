#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

#include <mazeway/cell.hpp>

namespace mazeway {

/// A place as the user counts it: in rooms for a wall maze, and from the chosen origin.
struct Position {
  int row = 0;
  int col = 0;

  friend constexpr auto operator<=>(Position, Position) = default;
};

/// "ROW,COL".
std::string to_string(Position position);

/// A place in a file's own frame: metres on a robot map, else a column and a row.
struct Point {
  double x = 0;
  double y = 0;
};

enum class Origin : std::uint8_t { top_left, bottom_left };

/// Where a robot map lies in the world.
struct World {
  /// Metres a cell.
  double resolution = 1;
  /// The map's bottom left corner.
  Point origin;
  /// Radians, anticlockwise.
  double yaw = 0;
};

/// Maps a grid's cells to the user's positions, and back.
struct Frame {
  /// The size in positions.
  int rows = 0;
  int cols = 0;
  /// 2 for a wall maze, whose room r,c is cell 2r+1,2c+1 with the walls in between; else 1.
  int stride = 1;
  Origin origin = Origin::top_left;
  std::optional<World> world{};

  [[nodiscard]] bool contains(Position at) const {
    return at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols;
  }

  /// The position must be inside, or next to, the maze.
  [[nodiscard]] Cell cell(Position at) const {
    return {turned(at.row) * stride + stride - 1, at.col * stride + stride - 1};
  }

  /// Whether `cell` has a position: in a wall maze only the rooms have.
  [[nodiscard]] bool has_position(Cell cell) const {
    return stride == 1 || (cell.row & cell.col & 1) != 0;
  }

  [[nodiscard]] Position position(Cell cell) const {
    return {turned(cell.row >> (stride - 1)), cell.col >> (stride - 1)};
  }

  /// The position that `point` lies in, which may be outside the maze.
  [[nodiscard]] Position position(Point point) const;
  /// The middle of `cell`.
  [[nodiscard]] Point point(Cell cell) const;

 private:
  [[nodiscard]] int turned(int row) const {
    return origin == Origin::top_left ? row : rows - 1 - row;
  }
};

}  // namespace mazeway
