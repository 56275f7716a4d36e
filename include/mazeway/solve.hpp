#pragma once

#include <span>

#include <mazeway/answer.hpp>
#include <mazeway/cell.hpp>
#include <mazeway/maze.hpp>

namespace mazeway {

/// The backtracking path between a maze's own ends. On a drawing it follows the corridors' centre
/// lines; on any other maze it is `find_path` on the grid.
Answer solve(const Maze& maze);

/// `solve` for each query. Throws before any search if an end is outside or on a wall.
BatchSeconds solve_all(const Maze& maze, std::span<const Query> queries, const Deliver& deliver,
                       const BatchOptions& options = {});

}  // namespace mazeway
