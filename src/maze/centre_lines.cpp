#include "maze/centre_lines.hpp"

#include "maze/picture.hpp"
#include "maze/thinning.hpp"

namespace mazeway {
namespace {

/// A line that is pinned to the middle of a gap runs there squarely, and not to a corner of it.
Mask pins_of(const Maze& maze) {
  Mask pins{maze.grid.rows(), maze.grid.cols()};
  if (!maze.picture) return pins;
  for (const Cell gap : maze.picture->outside.gaps) {
    if (maze.grid.is_open(gap)) pins.add(gap);
  }
  return pins;
}

}  // namespace

CentreLines::CentreLines(const Maze& maze)
    : corridors_(maze.grid),
      lines_(thinned(Mask{maze.grid}, pins_of(maze)).to_grid()),
      ways_(lines_.rows(), lines_.cols()) {}

void CentreLines::link(Cell start, std::span<const Cell> goals) {
  for (const Cell cell : links_) lines_.close(cell);
  links_.clear();
  link_end(start);
  for (const Cell goal : goals) link_end(goal);
}

/// Thinning leaves some line in every open region, so there is always a way.
void CentreLines::link_end(Cell end) {
  const std::vector<Cell> way = ways_.find(
      end, [&](Cell cell) { return corridors_.is_open(cell); },
      [&](Cell cell) { return lines_.is_open(cell); });
  for (const Cell cell : std::span{way}.subspan(1)) {
    lines_.open(cell);
    links_.push_back(cell);
  }
}

}  // namespace mazeway
