#pragma once

// Each file adds its part of the module.

#include <mazeway/answer.hpp>

#include "convert.hpp"
#include "shared_maze.hpp"

namespace mazeway::python {

void bind_maze(nb::module_& module);
void bind_answers(nb::module_& module);
void bind_files(nb::module_& module);
void bind_stack(nb::module_& module);
void bind_backtracking(nb::module_& module);
void bind_routes(nb::module_& module);
void bind_index(nb::module_& module);
void bind_distances(nb::module_& module);

/// An answer, and the maze as it was then.
struct Solution {
  Snapshot maze;
  Answer answer;
};

/// The answers to many queries. Their paths stay compact until they are asked for.
struct Batch {
  Snapshot maze;
  std::vector<Answer> answers;
};

/// The maze, or a copy of it with the ends that are given.
Snapshot with_ends(const SharedMaze& maze, const std::optional<Position>& start,
                   const std::optional<Ends>& goals);

/// A maze as it is now, and open cells to search between.
struct Search {
  Search(const SharedMaze& shared, const std::optional<Position>& from,
         const std::optional<Ends>& to)
      : maze(shared.snapshot()), start(start_of(*maze, from)), goals(goals_of(*maze, to)) {
    maze->check_end(start, "start");
    for (const Cell goal : goals) maze->check_end(goal, "goal");
  }

  [[nodiscard]] std::optional<Positions> result(const std::optional<Path>& path) const {
    return positions_of(maze->frame, path);
  }

  Snapshot maze;
  Cell start;
  std::vector<Cell> goals;
};

/// Collects what `search_all(maze, queries, deliver, options)` delivers.
template <class SearchAll>
Batch batch_of(const SharedMaze& maze, const ArrayLike& rows, int threads, SearchAll search_all) {
  if (threads < 0) throw Error("threads is negative; give 0 for one a core");
  Batch batch{maze.snapshot(), {}};
  const std::vector<Query> queries = queries_of(*batch.maze, rows);
  batch.answers.reserve(queries.size());
  unlocked([&] {
    search_all(
        *batch.maze, queries, [&](Answer&& answer) { batch.answers.push_back(std::move(answer)); },
        BatchOptions{threads});
  });
  return batch;
}

/// The maze, alone or with an answer, as a notebook shows it.
nb::bytes png_of(const Maze& maze, const Answer* answer);

}  // namespace mazeway::python
