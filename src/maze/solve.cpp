#include <mazeway/solve.hpp>

#include <memory>
#include <utility>

#include <mazeway/find_path.hpp>

#include "maze/batch.hpp"
#include "maze/centre_lines.hpp"
#include "maze/ends.hpp"
#include "maze/stopwatch.hpp"

namespace mazeway {
namespace {

Answer answer_of(Cell start, Cell first_goal, std::optional<Path> path) {
  const Cell goal = path ? path->goal() : first_goal;
  return {start, goal, std::move(path)};
}

class LineBacktracker {
 public:
  explicit LineBacktracker(CentreLines lines) : lines_(std::move(lines)) {}

  std::optional<Path> find_path(Cell start, std::span<const Cell> goals) {
    lines_.link(start, goals);
    return search_.find_path(start, goals);
  }

  std::optional<Path> find_path(Cell start, Cell goal) { return find_path(start, {&goal, 1}); }

 private:
  CentreLines lines_;
  Backtracker search_{lines_.grid()};
};

template <class Search>
Searcher searcher_of(std::shared_ptr<Search> search) {
  return [search = std::move(search)](Query query) {
    return answer_of(query.start, query.goal, search->find_path(query.start, query.goal));
  };
}

}  // namespace

Answer solve(const Maze& maze) {
  check_own_ends(maze);
  const Cell start = maze.start();
  const std::span goals = maze.goals();
  if (maze.kind != Maze::Kind::drawing) {
    return answer_of(start, goals.front(), find_path(maze.grid, start, goals));
  }
  LineBacktracker search{CentreLines{maze}};
  return answer_of(start, goals.front(), search.find_path(start, goals));
}

BatchSeconds solve_all(const Maze& maze, std::span<const Query> queries, const Deliver& deliver,
                       const BatchOptions& options) {
  for (const Query query : queries) {
    maze.check_end(query.start, "start");
    maze.check_end(query.goal, "goal");
  }
  if (maze.kind != Maze::Kind::drawing) {
    const auto make = [&] { return searcher_of(std::make_shared<Backtracker>(maze.grid)); };
    return answer_all(queries, make, deliver, options);
  }
  const Stopwatch watch;
  const CentreLines lines{maze};
  const double prepare = watch.seconds();
  const auto make = [&] { return searcher_of(std::make_shared<LineBacktracker>(lines)); };
  BatchSeconds seconds = answer_all(queries, make, deliver, options);
  seconds.prepare += prepare;
  return seconds;
}

}  // namespace mazeway
