#include "read/gaps.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

namespace mazeway {
namespace {

struct Side {
  Cell first;
  Cell along;
  Cell inward;
  int length;

  [[nodiscard]] Cell operator[](int index) const { return first + along * index; }
};

bool has_wall(const Grid& grid, const Side& side, int stride) {
  int places = 0;
  int open = 0;
  for (int i = stride - 1; i < side.length; i += stride, ++places) open += grid.is_open(side[i]);
  // A gap takes up the whole of a side that is one room long.
  return 2 * open <= places || (stride == 2 && places == 1);
}

bool holds(const Gap& gap, Cell cell) {
  return cell.row >= gap.top_left.row && cell.row <= gap.bottom_right.row &&
         cell.col >= gap.top_left.col && cell.col <= gap.bottom_right.col;
}

void add_room_gaps(const Grid& grid, const Side& side, std::vector<Gap>& gaps) {
  for (int i = 1; i < side.length; i += 2) {
    const Cell room = side[i] + side.inward;
    if (grid.is_open(side[i])) gaps.push_back({room, room, room});
  }
}

/// Adds a run, or joins it to one that it meets at a corner of the grid.
void add_run(const Gap& run, bool at_corner, std::vector<Gap>& gaps) {
  const auto meets = [&](const Gap& gap) {
    return holds(gap, run.top_left) || holds(gap, run.bottom_right);
  };
  const auto met = at_corner ? std::ranges::find_if(gaps, meets) : gaps.end();
  if (met == gaps.end()) return gaps.push_back(run);
  met->end = holds(*met, run.top_left) ? run.top_left : run.bottom_right;
  met->top_left = {std::min(met->top_left.row, run.top_left.row),
                   std::min(met->top_left.col, run.top_left.col)};
  met->bottom_right = {std::max(met->bottom_right.row, run.bottom_right.row),
                       std::max(met->bottom_right.col, run.bottom_right.col)};
}

void add_cell_gaps(const Grid& grid, const Side& side, std::vector<Gap>& gaps) {
  for (int first = 0; first < side.length; ++first) {
    if (!grid.is_open(side[first])) continue;
    int last = first;
    while (grid.is_open(side[last + 1])) ++last;
    const bool at_corner = first == 0 || last == side.length - 1;
    const bool rounded_corner =
        at_corner && first == last && !grid.is_open(side[first] + side.inward);
    if (!rounded_corner) {
      add_run({side[(first + last) / 2], side[first], side[last]}, at_corner, gaps);
    }
    first = last;
  }
}

std::string count_of_gaps(std::size_t count) {
  if (count == 0) return "no gap";
  return count == 1 ? "only one gap" : fmt::format("{} gaps", count);
}

/// The gaps that none of `ends` stands in.
std::vector<Gap> free_of(std::span<const Gap> gaps, std::span<const Cell> ends) {
  std::vector<Gap> free;
  for (const Gap& gap : gaps) {
    if (std::ranges::none_of(ends, [&](Cell end) { return holds(gap, end); })) free.push_back(gap);
  }
  return free;
}

}  // namespace

GivenEnds::GivenEnds(Frame frame, const ReadOptions& options) {
  frame.origin = options.origin;
  const auto cell_of = [&](const End& end) -> std::optional<Cell> {
    const auto* point = std::get_if<Point>(&end);
    const Position at = point != nullptr ? frame.position(*point) : std::get<Position>(end);
    return frame.contains(at) ? std::optional{frame.cell(at)} : std::nullopt;
  };
  if (options.from) start = cell_of(*options.from);
  for (const End& end : options.to) {
    if (const auto cell = cell_of(end)) goals.push_back(*cell);
  }
}

std::vector<Gap> find_gaps(const Grid& grid, int stride) {
  const int rows = grid.rows();
  const int cols = grid.cols();
  const std::array<Side, 4> sides{{{{0, 0}, {0, 1}, {1, 0}, cols},
                                   {{0, 0}, {1, 0}, {0, 1}, rows},
                                   {{0, cols - 1}, {1, 0}, {0, -1}, rows},
                                   {{rows - 1, 0}, {0, 1}, {-1, 0}, cols}}};
  std::vector<Gap> gaps;
  if (rows < 3 || cols < 3) return gaps;
  for (const Side& side : sides) {
    if (!has_wall(grid, side, stride)) continue;
    stride == 2 ? add_room_gaps(grid, side, gaps) : add_cell_gaps(grid, side, gaps);
  }
  std::ranges::sort(gaps, {}, &Gap::end);
  return gaps;
}

void take_ends_from(std::span<const Gap> gaps, Maze& maze, const ReadOptions& options,
                    const std::string& name) {
  const bool needs_start = !maze.has_start() && !options.from;
  const bool needs_goal = !maze.has_goals() && options.to.empty();
  if (!needs_start && !needs_goal) return;

  if (needs_start && needs_goal) {
    if (gaps.size() == 2) {
      maze.set_start(gaps.front().end);
      maze.set_goals({gaps.back().end});
      maze.inferred.emplace_back("the ends are the two gaps in the outer wall");
      return;
    }
    const Error doubt({name}, fmt::format("the ends are not marked, and the outer wall has {}; "
                                          "give them with --from ROW,COL and --to ROW,COL",
                                          count_of_gaps(gaps.size())));
    maze.doubt_start(doubt);
    maze.doubt_goals(doubt);
    return;
  }

  const bool marked = needs_start ? maze.has_goals() : maze.has_start();
  GivenEnds known{maze.frame, options};
  if (!known.start && maze.has_start()) known.start = maze.start();
  if (known.goals.empty() && maze.has_goals()) {
    known.goals.assign(maze.goals().begin(), maze.goals().end());
  }
  if (known.start) known.goals.push_back(*known.start);
  const std::vector<Gap> free = free_of(gaps, known.goals);
  const char* role = needs_start ? "start" : "goal";
  // An option that overrides one of two gaps leaves the other as it was.
  if (free.size() == 1 || (gaps.size() == 2 && free.size() == 2 && !marked)) {
    needs_start ? maze.set_start(free.front().end) : maze.set_goals({free.back().end});
    maze.inferred.push_back(fmt::format("the {} is a gap in the outer wall", role));
    return;
  }
  const Error doubt(
      {name}, fmt::format("the {} is not marked, and the outer wall has {} that could be it; give "
                          "it with {} ROW,COL",
                          role, count_of_gaps(free.size()), needs_start ? "--from" : "--to"));
  needs_start ? maze.doubt_start(doubt) : maze.doubt_goals(doubt);
}

void take_ends_from_gaps(Maze& maze, const ReadOptions& options, const std::string& name) {
  if (maze.has_start() && maze.has_goals()) return;
  take_ends_from(find_gaps(maze.grid, maze.frame.stride), maze, options, name);
}

}  // namespace mazeway
