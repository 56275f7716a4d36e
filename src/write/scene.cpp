#include "write/scene.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <numbers>
#include <utility>

#include "maze/course.hpp"
#include "write/colours.hpp"

namespace mazeway {
namespace {

int longer_side(const Grid& grid) { return std::max(grid.rows(), grid.cols()); }

double row_of(const EndMark& mark) { return mark.cell.row; }

std::vector<EndMark> marks_of(const Maze& maze, const Answer* answer) {
  using enum EndMark::Role;
  std::vector<EndMark> marks;
  const std::span<const Cell> goals = maze.has_goals() ? maze.goals() : std::span<const Cell>{};
  // An answer to some other query has nothing to do with the maze's own goals.
  if (answer == nullptr || std::ranges::find(goals, answer->goal) != goals.end()) {
    for (const Cell cell : goals) {
      if (answer == nullptr || cell != answer->goal) marks.push_back({cell, goal});
    }
  }
  if (answer != nullptr) {
    marks.push_back({answer->goal, goal, true});
    marks.push_back({answer->start, start, true});
  } else if (maze.has_start()) {
    marks.push_back({maze.start(), start});
  }
  return marks;
}

/// The shortest way from wall to wall through `cell`, or about `limit` if that is less.
int breadth_at(const Grid& grid, Cell cell, int limit) {
  double least = limit;
  for (const Move move : {Move::right, Move::down, Move::down_right, Move::down_left}) {
    const double step = is_diagonal(move) ? std::numbers::sqrt2 : 1;
    double breadth = step;
    for (const Cell way : {offset(move), offset(opposite(move))}) {
      for (Cell at = cell + way; breadth < least && grid.is_open(at); at = at + way) {
        breadth += step;
      }
    }
    least = std::min(least, breadth);
  }
  return static_cast<int>(least);
}

/// The median breadth at some cells of the path, or else at the marks.
int corridor_of(const Scene& scene) {
  constexpr std::size_t samples = 200;
  const Grid& grid = scene.maze.grid;
  // Nothing is drawn wider than this, so there is no need to look further.
  const int limit = std::min(longer_side(grid) / 12 + 1, 1000);
  std::vector<int> breadths;
  if (scene.has_line()) {
    const Path& path = *scene.answer->path;
    const std::size_t gap = path.size() / samples + 1;
    Cell corner = path.start();
    std::size_t ahead = 0;
    for (const Run run : path.runs()) {
      const auto length = static_cast<std::size_t>(run.length());
      for (; ahead < length; ahead += gap) {
        const Cell cell = corner + offset(run.move()) * static_cast<int>(ahead);
        breadths.push_back(breadth_at(grid, cell, limit));
      }
      ahead -= length;
      corner = corner + offset(run.move()) * run.length();
    }
  }
  for (const EndMark& mark : std::span{scene.marks}.last(std::min(scene.marks.size(), samples))) {
    breadths.push_back(breadth_at(grid, mark.cell, limit));
  }
  if (breadths.empty()) return 1;
  const auto median = breadths.begin() + (std::ssize(breadths) - 1) / 2;
  std::ranges::nth_element(breadths, median);
  return *median;
}

Ground terrain(const Maze& maze, Rgb wall) {
  double least = std::numeric_limits<double>::max();
  double most = 0;
  for (Cell cell; cell.row < maze.grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < maze.grid.cols(); ++cell.col) {
      if (!maze.grid.is_open(cell)) continue;
      least = std::min(least, (*maze.costs)[cell]);
      most = std::max(most, (*maze.costs)[cell]);
    }
  }
  // Equal ratios of cost are equal steps of shade.
  const double base = std::log(least);
  const double range = std::max(std::log(most) - base, 1e-9);
  return [&maze, wall, base, range](int row, std::span<Rgb> cells) {
    for (Cell cell{row, 0}; Rgb & shade : cells) {
      shade = !maze.grid.is_open(cell) ? wall
                                       : mix(colour::white, colour::dearest_terrain,
                                             (std::log((*maze.costs)[cell]) - base) / range);
      ++cell.col;
    }
  };
}

/// A maze's parts are public, so they may no longer be of one size.
bool has_picture(const Maze& maze) {
  return maze.picture && maze.picture->rows == maze.grid.rows() &&
         maze.picture->cols == maze.grid.cols();
}

bool has_costs(const Maze& maze) {
  return maze.costs && maze.costs->rows() == maze.grid.rows() &&
         maze.costs->cols() == maze.grid.cols();
}

}  // namespace

Rgb EndMark::colour() const { return role == Role::start ? colour::start : colour::goal; }

Scene::Scene(const Maze& shown, const Answer* with) : Scene(shown, with, marks_of(shown, with)) {}

Scene::Scene(const Maze& shown, const Answer* with, std::vector<EndMark> marked)
    : maze(shown), answer(with), marks(std::move(marked)) {
  std::erase_if(marks, [&](const EndMark& mark) { return !maze.grid.contains(mark.cell); });
  std::ranges::stable_sort(marks, {}, row_of);
  std::ranges::copy_if(marks, std::back_inserter(ringed_marks), &EndMark::ringed);
  Grid::check_size(maze.grid.rows(), maze.grid.cols());
  if (answer != nullptr && answer->legs) {
    for (const Cell waypoint : answer->legs->waypoints) {
      if (!maze.grid.contains(waypoint)) maze.grid.check_end(waypoint, "waypoint");
    }
  }
  if (answer != nullptr && !answer->found()) {
    reach = reachable(cleared_grid(maze, answer->rules.clearance), answer->start, answer->rules);
  }
  if (maze.kind != Maze::Kind::rooms) corridor = corridor_of(*this);
}

Rgb Scene::wall_colour() const {
  return answer == nullptr || maze.kind == Maze::Kind::drawing ? colour::black : colour::slate;
}

std::span<const EndMark> Scene::marks_near(int row, double distance) const {
  return {std::ranges::lower_bound(marks, row - distance, {}, row_of),
          std::ranges::upper_bound(marks, row + distance, {}, row_of)};
}

void Scene::for_each_leg(const std::function<void(Cell, Cell)>& visit) const {
  if (!has_line()) return;
  if (answer->legs) {
    const std::vector<Cell>& waypoints = answer->legs->waypoints;
    for (std::size_t i = 1; i < waypoints.size(); ++i) visit(waypoints[i - 1], waypoints[i]);
    return;
  }
  Cell from = answer->path->start();
  Cell to = from;
  for (const Run run : answer->path->runs()) {
    if (to != from && run.move() != move_towards(from, to)) visit(std::exchange(from, to), to);
    to = to + offset(run.move()) * run.length();
  }
  if (to != from) visit(from, to);
}

Layer Scene::line_cells(int steps) const {
  Layer layer{maze.grid};
  for_each_leg([&](Cell from, Cell to) {
    const Cell leg = to - from;
    const int length = std::max({std::abs(leg.row), std::abs(leg.col), 1});
    const double down = static_cast<double>(leg.row) / length;
    const double across = static_cast<double>(leg.col) / length;
    for (int i = 0; i <= length; ++i) {
      layer.add({static_cast<int>(from.row + 0.5 + down * i),
                 static_cast<int>(from.col + 0.5 + across * i)});
    }
  });
  widen(layer, maze.grid, steps);
  return layer;
}

double Scene::line_width() const {
  const double width = std::max(std::min(0.36 * corridor, longer_side(maze.grid) / 160.0), 0.36);
  if (maze.kind != Maze::Kind::drawing) return width;
  // A drawing is not enlarged, and an odd number of its pixels gives a crisp line.
  return std::max(static_cast<int>(width) | 1, std::min(corridor, 3));
}

double Scene::mark_radius() const {
  // A crowd of marks must leave the maze to be seen, and take no longer to paint than it.
  const double spacing =
      std::sqrt(static_cast<double>(maze.grid.size()) / static_cast<double>(marks.size() + 1));
  return std::max(std::min({0.42 * corridor, longer_side(maze.grid) / 60.0, spacing / 4}), 0.42);
}

double Scene::ring_radius() const {
  const double side = longer_side(maze.grid);
  return mark_radius() < side / 200 ? side / 45 : 0;
}

Ground ground_of(const Maze& maze, Rgb wall) {
  if (has_picture(maze)) {
    return [&maze](int row, std::span<Rgb> cells) {
      std::copy_n(&maze.picture->pixels[row * cells.size()], cells.size(), cells.begin());
    };
  }
  if (has_costs(maze)) return terrain(maze, wall);
  return [&maze, wall](int row, std::span<Rgb> cells) {
    for (int col = 0; Rgb & shade : cells) {
      shade = maze.grid.is_open({row, col++}) ? colour::white : wall;
    }
  };
}

bool is_plain(const Maze& maze) {
  return maze.kind != Maze::Kind::drawing && !has_picture(maze) && !has_costs(maze);
}

}  // namespace mazeway
