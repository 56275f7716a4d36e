#include <algorithm>

#include "write/bitmap.hpp"
#include "write/canvas.hpp"
#include "write/writers.hpp"

namespace mazeway {
namespace {

/// Whether the ends are the only gaps in the outer wall, the start first, as a reader takes them.
bool gaps_show_the_ends(const Maze& maze) {
  if (!maze.has_start() || !maze.has_goals() || maze.goals().size() > 1) return false;
  const Grid& grid = maze.grid;
  std::vector<Cell> gaps;
  for (int row = 0; row < grid.rows(); ++row) {
    const int step = row == 0 || row == grid.rows() - 1 ? 1 : std::max(grid.cols() - 1, 1);
    for (int col = 0; col < grid.cols() && gaps.size() <= 2; col += step) {
      if (grid.is_open({row, col})) gaps.push_back({row, col});
    }
  }
  return gaps == std::vector{maze.start(), maze.goal()};
}

}  // namespace

void write_png(std::ostream& out, const Maze& maze, const Answer* answer) {
  Scene scene{maze, answer};
  // A maze alone should read back as it was, so it gets no marks that it does not need.
  if (answer == nullptr &&
      (maze.picture || maze.kind == Maze::Kind::drawing || gaps_show_the_ends(maze))) {
    scene.marks.clear();
  }
  const int scale = legible_scale(maze);
  const bool in_bits = scale == 1 && is_plain(maze);
  if (in_bits && answer == nullptr && scene.marks.empty()) return write_bitmap(out, maze.grid);
  if (in_bits && is_large(maze)) return write_bitmap(out, scene);
  write_canvas(out, scene, ground_of(maze, scene.wall_colour()), scale);
}

}  // namespace mazeway
