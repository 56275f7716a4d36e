#pragma once

#include <functional>
#include <optional>
#include <random>
#include <span>
#include <string>

#include <mazeway/costs.hpp>
#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>
#include <mazeway/rules.hpp>

namespace mazeway::test {

using Random = std::mt19937;

/// A whole number from `low` to `high`.
int pick(Random& random, int low, int high);

/// Each cell is a wall with the chance `walls`.
Grid cluttered_grid(Random& random, int rows, int cols, double walls);
/// A grid of some shape (a row, a column, oblong, around 64 a side) and some texture (empty,
/// clutter, blocks, corridors, caves), with at least one open cell.
Grid any_grid(Random& random);
Cell open_cell(Random& random, const Grid& grid);

/// '#' text, for failure messages.
std::string draw(const Grid& grid);

/// The message of the `Error` that `action` throws, or "" if it throws none.
std::string error_of(const std::function<void()>& action);

/// The cost of a move between neighbours, or nothing if the rules forbid it. `costs` may be null.
std::optional<double> move_cost(const Grid& grid, Rules rules, Cell from, Cell to,
                                const Costs* costs = nullptr);
/// The sum of the path's moves, or nothing if one is illegal.
std::optional<double> walked_cost(const Grid& grid, Rules rules, const Path& path,
                                  const Costs* costs = nullptr);
/// A plain Dijkstra: the least cost from `start` to any goal.
std::optional<double> least_cost(const Grid& grid, Rules rules, Cell start,
                                 std::span<const Cell> goals, const Costs* costs = nullptr);

}  // namespace mazeway::test
