#include <mazeway/maze.hpp>

#include <utility>

#include <fmt/core.h>

namespace mazeway {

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
  throw Error({name},
              fmt::format("the {} {} is outside the maze; rows run from 0 to {} and columns from "
                          "0 to {}",
                          role, to_string(at), frame.rows - 1, frame.cols - 1));
}

void Maze::check_end(Cell cell, std::string_view role) const {
  const Position at = frame.position(cell);
  if (grid.is_open(locate(at, role)) && frame.has_position(cell)) return;
  throw Error({name}, fmt::format("the {} {} is on a wall; choose an open cell (positions are "
                                  "ROW,COL, from 0)",
                                  role, to_string(at)));
}

}  // namespace mazeway
