#include "write/heat_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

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

double greatest_cost(const DistanceField& field) {
  double most = std::numeric_limits<double>::min();
  for (Cell cell; cell.row < field.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < field.cols(); ++cell.col) {
      const double cost = field.cost(cell).value_or(0);
      if (std::isfinite(cost)) most = std::max(most, cost);
    }
  }
  return most;
}

}  // namespace

void write_heat_map(std::ostream& out, const Maze& maze, const DistanceField& field) {
  // Rings round many sources would hide the field.
  const bool ringed = field.sources().size() <= 4;
  std::vector<Mark> marks;
  for (const Cell source : field.sources()) marks.push_back({source, Mark::Role::start, ringed});
  const double most = greatest_cost(field);
  const Ground ground = [&](int row, std::span<Rgb> cells) {
    for (Cell cell{row, 0}; Rgb & shade : cells) {
      const std::optional<double> cost = field.cost(cell);
      const Rgb bare = maze.grid.is_open(cell) ? colour::white : colour::black;
      shade = cost ? heat(std::min(*cost / most, 1.0)) : bare;
      ++cell.col;
    }
  };
  write_canvas(out, Scene{maze, nullptr, std::move(marks)}, ground, legible_scale(maze));
}

}  // namespace mazeway
