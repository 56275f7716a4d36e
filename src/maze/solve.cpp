#include <mazeway/solve.hpp>

#include <memory>
#include <utility>

#include <mazeway/find_path.hpp>

#include "maze/batch.hpp"

namespace mazeway {
namespace {

Answer answer_of(Cell start, Cell first_goal, std::optional<Path> path) {
  const Cell goal = path ? path->goal() : first_goal;
  return {start, goal, std::move(path)};
}

}  // namespace

Answer solve(const Maze& maze) {
  maze.check_end(maze.start(), "start");
  for (const Cell goal : maze.goals()) maze.check_end(goal, "goal");
  return answer_of(maze.start(), maze.goals().front(),
                   find_path(maze.grid, maze.start(), maze.goals()));
}

BatchSeconds solve_all(const Maze& maze, std::span<const Query> queries, const Deliver& deliver,
                       const BatchOptions& options) {
  for (const Query query : queries) {
    maze.check_end(query.start, "start");
    maze.check_end(query.goal, "goal");
  }
  const auto make_searcher = [&]() -> Searcher {
    return [search = std::make_shared<Backtracker>(maze.grid)](Query query) {
      return answer_of(query.start, query.goal, search->find_path(query.start, query.goal));
    };
  };
  return answer_all(queries, make_searcher, deliver, options);
}

}  // namespace mazeway
