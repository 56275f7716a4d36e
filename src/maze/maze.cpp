#include <mazeway/maze.hpp>

#include <utility>

#include <fmt/core.h>

#include "maze/ends.hpp"

namespace mazeway {
namespace {

std::string metres_of(const Frame& frame, Cell cell) {
  const Point point = frame.point(cell);
  return fmt::format("{:.3f},{:.3f}", point.x, point.y);
}

}  // namespace

Maze::Maze(Grid cells, Kind read_as) : grid(std::move(cells)), kind(read_as) {
  const int stride = kind == Kind::rooms ? 2 : 1;
  if (stride == 2 && (grid.rows() % 2 == 0 || grid.cols() % 2 == 0)) {
    throw Error("a grid of rooms and walls needs an odd number of rows and of columns");
  }
  frame = {.rows = grid.rows() / stride, .cols = grid.cols() / stride, .stride = stride};
}

Cell Maze::start() const {
  if (start_) return *start_;
  if (start_doubt_) throw Error(*start_doubt_);
  throw Error({name}, "the maze has no start; give one with --from ROW,COL");
}

std::span<const Cell> Maze::goals() const {
  if (has_goals()) return goals_;
  if (goal_doubt_) throw Error(*goal_doubt_);
  throw Error({name}, "the maze has no goal; give one with --to ROW,COL");
}

Cell Maze::goal() const {
  if (goals().size() > 1) {
    throw Error({name}, fmt::format("the maze has {} goals; use goals()", goals_.size()));
  }
  return goals_.front();
}

void Maze::doubt_start(const Error& why) {
  start_.reset();
  start_doubt_ = why;
}

void Maze::doubt_goals(const Error& why) {
  goals_.clear();
  goal_doubt_ = why;
}

Cell Maze::locate(Position at, std::string_view role) const {
  if (frame.contains(at)) return frame.cell(at);
  const std::string extent =
      fmt::format("rows run from 0 to {} and columns from 0 to {}", frame.rows - 1, frame.cols - 1);
  if (!frame.world) {
    throw Error({name},
                fmt::format("the {} {} is outside the maze; {}", role, to_string(at), extent));
  }
  throw Error({name}, fmt::format("the {} is outside the map, whose corners are at {} and {} m; {}",
                                  role, metres_of(frame, {frame.rows - 1, 0}),
                                  metres_of(frame, {0, frame.cols - 1}), extent));
}

void Maze::check_end(Cell cell, std::string_view role) const {
  if (grid.is_open(locate(frame.position(cell), role)) && frame.has_position(cell)) return;
  const char* fault = kind == Kind::robot_map
                          ? "is on a wall or in unknown space; choose a free cell, or open unknown "
                            "space with --allow-unknown"
                          : "is on a wall; choose an open cell (positions are ROW,COL, from 0)";
  throw Error({name}, fmt::format("the {} {} {}", role, place_in_words(frame, cell), fault));
}

void check_own_ends(const Maze& maze) {
  maze.check_end(maze.start(), "start");
  for (const Cell goal : maze.goals()) maze.check_end(goal, "goal");
}

std::string place_in_words(const Frame& frame, Cell cell) {
  const std::string position = to_string(frame.position(cell));
  return frame.world ? fmt::format("{} (at {} m)", position, metres_of(frame, cell)) : position;
}

}  // namespace mazeway
