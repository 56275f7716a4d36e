#include <mazeway/solve.hpp>

#include <memory>
#include <utility>

#include <mazeway/find_path.hpp>

#include "maze/batch.hpp"
#include "maze/stopwatch.hpp"
#include "maze/thinning.hpp"
#include "maze/way.hpp"

namespace mazeway {
namespace {

Answer answer_of(Cell start, Cell first_goal, std::optional<Path> path) {
  const Cell goal = path ? path->goal() : first_goal;
  return {start, goal, std::move(path)};
}

Grid centre_lines_of(const Grid& grid) { return centre_lines(Mask{grid}).to_grid(); }

/// Backtracks along a drawing's centre lines, with each end linked to them for the one search.
class LineBacktracker {
 public:
  LineBacktracker(const Grid& grid, Grid lines)
      : grid_(grid), lines_(std::move(lines)), ways_(grid.rows(), grid.cols()) {}

  std::optional<Path> find_path(Cell start, std::span<const Cell> goals) {
    for (const Cell cell : links_) lines_.close(cell);
    links_.clear();
    link(start);
    for (const Cell goal : goals) link(goal);
    return search_.find_path(start, goals);
  }

  std::optional<Path> find_path(Cell start, Cell goal) { return find_path(start, {&goal, 1}); }

 private:
  /// Thinning leaves some line in every open region, so there is always a way.
  void link(Cell end) {
    const std::vector<Cell> way = ways_.find(
        end, [&](Cell cell) { return grid_.is_open(cell); },
        [&](Cell cell) { return lines_.is_open(cell); });
    for (const Cell cell : std::span{way}.subspan(1)) {
      lines_.open(cell);
      links_.push_back(cell);
    }
  }

  const Grid& grid_;
  Grid lines_;
  Backtracker search_{lines_};
  WayFinder ways_;
  std::vector<Cell> links_;
};

template <class Search>
Searcher searcher_of(std::shared_ptr<Search> search) {
  return [search = std::move(search)](Query query) {
    return answer_of(query.start, query.goal, search->find_path(query.start, query.goal));
  };
}

}  // namespace

Answer solve(const Maze& maze) {
  const Cell start = maze.start();
  maze.check_end(start, "start");
  const std::span goals = maze.goals();
  for (const Cell goal : goals) maze.check_end(goal, "goal");
  if (maze.kind != Maze::Kind::drawing) {
    return answer_of(start, goals.front(), find_path(maze.grid, start, goals));
  }
  LineBacktracker search{maze.grid, centre_lines_of(maze.grid)};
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
  const Grid lines = centre_lines_of(maze.grid);
  const double prepare = watch.seconds();
  const auto make = [&] {
    return searcher_of(std::make_shared<LineBacktracker>(maze.grid, lines));
  };
  BatchSeconds seconds = answer_all(queries, make, deliver, options);
  seconds.prepare += prepare;
  return seconds;
}

}  // namespace mazeway
