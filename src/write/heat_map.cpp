#include "write/heat_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

#include "write/canvas.hpp"
#include "write/colours.hpp"

namespace mazeway {
namespace {

/// Even steps along viridis (van der Walt and Smith, CC0), whose lightness falls at a steady rate.
/// Its darkest eighth is left out, as it is too like a wall.
constexpr std::array<Rgb, 8> ramp{{{253, 231, 37},
                                   {173, 220, 48},
                                   {94, 201, 98},
                                   {40, 174, 128},
                                   {33, 145, 140},
                                   {44, 114, 142},
                                   {59, 82, 139},
                                   {71, 45, 123}}};

Rgb heat(double share) {
  const double place = share * (ramp.size() - 1);
  const std::size_t step = std::min(static_cast<std::size_t>(place), ramp.size() - 2);
  return mix(ramp[step], ramp[step + 1], place - static_cast<double>(step));
}

[[gnu::flatten]] void paint_heat(const Grid& grid, const DistanceField& field, double most, int row,
                                 std::span<Rgb> cells) {
  std::vector<double> costs(cells.size());
  field.copy_row(row, costs);
  for (int col = 0; col < std::ssize(cells); ++col) {
    const Rgb bare = grid.is_open({row, col}) ? colour::white : colour::black;
    cells[col] = std::isinf(costs[col]) ? bare : heat(costs[col] / most);
  }
}

double greatest_cost(const DistanceField& field) {
  double most = std::numeric_limits<double>::min();
  std::vector<double> costs(static_cast<std::size_t>(field.cols()));
  for (int row = 0; row < field.rows(); ++row) {
    field.copy_row(row, costs);
    for (const double cost : costs) {
      if (std::isfinite(cost)) most = std::max(most, cost);
    }
  }
  return most;
}

}  // namespace

void write_heat_map(std::ostream& out, const Maze& maze, const DistanceField& field) {
  // Rings round many sources would hide the field.
  const bool ringed = field.sources().size() <= 4;
  std::vector<EndMark> marks;
  for (const Cell source : field.sources()) marks.push_back({source, EndMark::Role::start, ringed});
  const double most = greatest_cost(field);
  const Ground ground = [&](int row, std::span<Rgb> cells) {
    paint_heat(maze.grid, field, most, row, cells);
  };
  write_canvas(out, Scene{maze, nullptr, std::move(marks)}, ground, legible_scale(maze));
}

}  // namespace mazeway
