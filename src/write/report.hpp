#pragma once

// What the JSON, CSV and summary writers all say, in the user's terms. A wall maze's grid has two
// cells for each step from room to room.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>
#include <mazeway/maze.hpp>
#include <mazeway/path.hpp>

namespace mazeway {

inline std::size_t steps_of(const Path& path, const Frame& frame) {
  return path.steps() / static_cast<std::size_t>(frame.stride);
}

/// A length or a cost that was measured on the grid.
inline double in_positions(double amount, const Frame& frame) { return amount / frame.stride; }

/// Rounded to a micrometre, which hides the noise of binary fractions, and never -0.
inline double tidy(double metres) { return std::round(metres * 1e6) / 1e6 + 0.0; }

/// A length that was measured on the grid of a robot map.
inline double in_metres(double length, const World& world) {
  return tidy(length * world.resolution);
}

inline std::string counted(std::size_t count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

/// Up to three decimals, or three significant figures of a small number.
inline std::string rounded(double amount) {
  return amount < 1 ? fmt::format("{:.3g}", amount)
                    : fmt::format("{:.15g}", std::round(amount * 1000) / 1000);
}

/// Calls `visit` with those of `cells` that the user can name.
template <class Cells, class Visit>
void for_each_stop(const Cells& cells, const Frame& frame, Visit visit) {
  for (const Cell cell : cells) {
    if (frame.has_position(cell)) visit(cell);
  }
}

/// Calls `visit` with each row of the grid, spelt with '#', '.', 'S' and 'G'.
template <class Visit>
void for_each_spelt_row(const Maze& maze, Visit visit) {
  std::vector<Cell> goals;
  if (maze.has_goals()) goals.assign(maze.goals().begin(), maze.goals().end());
  std::erase_if(goals, [&](Cell goal) { return !maze.grid.is_open(goal); });
  std::ranges::sort(goals);
  auto goal = goals.begin();
  std::string symbols(static_cast<std::size_t>(maze.grid.cols()), ' ');
  const auto mark = [&](Cell cell, char symbol) {
    symbols[static_cast<std::size_t>(cell.col)] = symbol;
  };
  for (int row = 0; row < maze.grid.rows(); ++row) {
    for (Cell cell{row, 0}; cell.col < maze.grid.cols(); ++cell.col) {
      mark(cell, maze.grid.is_open(cell) ? '.' : '#');
    }
    for (; goal != goals.end() && goal->row == row; ++goal) mark(*goal, 'G');
    if (maze.has_start() && maze.start().row == row && maze.grid.is_open(maze.start())) {
      mark(maze.start(), 'S');
    }
    visit(symbols);
  }
}

}  // namespace mazeway
