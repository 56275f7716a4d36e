#include "maze/course.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "grid/bits.hpp"
#include "maze/ends.hpp"
#include "maze/picture.hpp"
#include "route/clearance.hpp"
#include "route/smooth.hpp"

namespace mazeway {
namespace {

void check_thin_walls(const Maze& maze, const RouteOptions& options) {
  const auto refuse = [&](const char* why) { throw Error({maze.name}, why); };
  if (maze.costs) refuse("the rooms of a wall maze take no costs; use a table of cells for that");
  if (options.moves == Moves::eight && options.corners != Corners::avoid) {
    refuse("in a wall maze, a diagonal that passes a wall goes through it; use --corners avoid");
  }
  if (options.clearance > 0.5) {
    refuse(
        "a route in a wall maze runs half a room from the walls; give a clearance of at most 0.5");
  }
}

/// A wall maze's grid, less the posts that no wall meets. Those stop no diagonal and no leg.
Grid without_lone_posts(const Grid& grid) {
  constexpr Word even_columns = 0x5555'5555'5555'5555;
  std::vector<Word> words{grid.words().begin(), grid.words().end()};
  const std::size_t stride = Grid::words_for(grid.cols());
  for (int row = 2; row + 1 < grid.rows(); row += 2) {
    const std::span<const Word> own = grid.row(row);
    for (std::size_t i = 0; i < stride; ++i) {
      const Word left = own[i] << 1U | (i > 0 ? own[i - 1] >> 63U : 0);
      const Word right = own[i] >> 1U;
      words[row * stride + i] |=
          even_columns & left & right & grid.row(row - 1)[i] & grid.row(row + 1)[i];
    }
  }
  return {grid.rows(), grid.cols(), std::move(words)};
}

/// A shortest path on such a grid may run half a room off the rooms' middles. Every second cell of
/// it, pulled into a room, gives a path of the same length from room to room.
Path room_to_room(const Path& path) {
  Path result{path.start()};
  bool second = false;
  for (const Cell cell : path) {
    const Cell room{(cell.row - 1) | 1, (cell.col - 1) | 1};
    second = !second;
    if (second && room != result.goal()) result.extend(move_towards(result.goal(), room), 2);
  }
  return result;
}

Cell closest_to(Cell cell, std::span<const Cell> goals) {
  return std::ranges::min(goals, {}, [&](Cell goal) {
    const Cell shift = goal - cell;
    return std::int64_t{shift.row} * shift.row + std::int64_t{shift.col} * shift.col;
  });
}

}  // namespace

Rules rules_for(const Maze& maze, const RouteOptions& options) {
  check_clearance(options.clearance);
  if (maze.kind == Maze::Kind::rooms) check_thin_walls(maze, options);
  const bool open_ground = maze.kind == Maze::Kind::game_map || maze.kind == Maze::Kind::robot_map;
  const double cell_size = maze.frame.world ? maze.frame.world->resolution : 1;
  return {options.moves.value_or(open_ground ? Moves::eight : Moves::four), options.corners,
          options.clearance / cell_size};
}

Grid cleared_grid(const Maze& maze, double radius) {
  const Mask* margin = maze.picture ? &maze.picture->outside.margin : nullptr;
  if (margin == nullptr || margin->rows() != maze.grid.rows() ||
      margin->cols() != maze.grid.cols()) {
    return with_clearance(maze.grid, radius);
  }
  const Mask open{maze.grid};
  return (Mask{with_clearance((open | *margin).to_grid(), radius)} & open).to_grid();
}

Course::Course(const Maze& maze, const RouteOptions& options)
    : maze_(maze), options_(options), rules_(rules_for(maze, options)) {
  if (closes_cells(rules_.clearance)) {
    own_grid_ = cleared_grid(maze, rules_.clearance);
  } else if (maze.kind == Maze::Kind::rooms && rules_.moves == Moves::eight) {
    own_grid_ = without_lone_posts(maze.grid);
  } else if (maze.kind == Maze::Kind::rooms && options.smooth) {
    leg_grid_ = without_lone_posts(maze.grid);
  }
}

Router Course::router() const {
  return maze_.costs ? Router{grid(), *maze_.costs, rules()} : Router{grid(), rules()};
}

void Course::check_end(Cell cell, std::string_view role) const {
  maze_.check_end(cell, role);
  if (grid().is_open(cell)) return;
  throw Error(
      {maze_.name},
      fmt::format("the {} {} is too near a wall for a clearance of {}{}; move it, or lower "
                  "--clearance{}",
                  role, place_in_words(maze_.frame, cell), options_.clearance,
                  maze_.frame.world ? " m" : "", role == "goal" ? ", or add --nearest" : ""));
}

void Course::check_ends(Cell start, std::span<const Cell> goals) const {
  check_end(start, "start");
  for (const Cell goal : goals) {
    const bool may_be_a_wall =
        options_.nearest && grid().contains(goal) && maze_.frame.has_position(goal);
    if (!may_be_a_wall) check_end(goal, "goal");
  }
}

Answer Course::route(Router& router, Cell start, std::span<const Cell> goals) const {
  return answer(start, goals,
                options_.nearest ? router.nearest(start, goals) : router.route(start, goals));
}

Answer Course::answer(Cell start, std::span<const Cell> goals, std::optional<Path> path) const {
  if (!path) return {.start = start, .goal = goals.front(), .rules = rules_};
  if (maze_.kind == Maze::Kind::rooms && own_grid_) path = room_to_room(*path);
  const Cell goal = closest_to(path->goal(), goals);
  Answer result{
      .start = start, .goal = goal, .rules = rules_, .stopped_short = goal != path->goal()};
  if (options_.smooth) {
    const Grid& open = leg_grid_ ? *leg_grid_ : grid();
    result.legs = smooth(*path, {open, costs(), rules_.clearance > 0, maze_.frame.stride});
  }
  result.path = std::move(path);
  return result;
}

}  // namespace mazeway
