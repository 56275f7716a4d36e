#include <mazeway/frame.hpp>

#include <algorithm>
#include <cmath>

#include <mazeway/grid.hpp>

namespace mazeway {
namespace {

/// Rounds down, and keeps what is far outside any maze, or no number at all, outside.
int floor_to_int(double value) {
  constexpr double far = 2.0 * Grid::max_side;
  return static_cast<int>(std::isnan(value) ? far : std::clamp(std::floor(value), -far, far));
}

}  // namespace

std::string to_string(Position position) { return to_string(Cell{position.row, position.col}); }

Position Frame::position(Point point) const {
  if (!world) return {floor_to_int(point.y), floor_to_int(point.x)};
  const double x = (point.x - world->origin.x) / world->resolution;
  const double y = (point.y - world->origin.y) / world->resolution;
  const double cos = std::cos(world->yaw);
  const double sin = std::sin(world->yaw);
  return position(
      Cell{rows - 1 - floor_to_int(y * cos - x * sin), floor_to_int(x * cos + y * sin)});
}

Point Frame::point(Cell cell) const {
  if (!world) {
    const Position at = position(cell);
    return {static_cast<double>(at.col), static_cast<double>(at.row)};
  }
  const double x = (cell.col + 0.5) * world->resolution;
  const double y = (rows - cell.row - 0.5) * world->resolution;
  const double cos = std::cos(world->yaw);
  const double sin = std::sin(world->yaw);
  return {world->origin.x + x * cos - y * sin, world->origin.y + x * sin + y * cos};
}

}  // namespace mazeway
