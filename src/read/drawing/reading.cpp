#include "read/drawing/reading.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include <fmt/core.h>

#include "maze/thinning.hpp"
#include "maze/way.hpp"

namespace mazeway {
namespace {

/// The ends that count: those that the user gave, else the maze's own.
struct Ends {
  std::optional<Cell> start;
  std::vector<Cell> goals;

  [[nodiscard]] std::vector<Cell> all() const {
    std::vector<Cell> cells = goals;
    if (start) cells.push_back(*start);
    return cells;
  }
};

int steps_between(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

auto steps_from(Cell end) {
  return [end](const Gap& gap) { return steps_between(gap.end, end); };
}

/// Whether the ends are in open country, where what looked like a maze is just one obstacle.
bool ignore_outline(const Outline& outline, const std::vector<Cell>& ends, Scale scale) {
  const auto outside = [&](Cell end) { return !outline.inside.has(end); };
  if (std::ranges::none_of(ends, outside)) return false;
  const bool all_outside = ends.size() > 1 && std::ranges::all_of(ends, outside);
  if (outline.gaps.empty()) return all_outside;
  std::set<Cell> entrances;
  bool far = false;
  for (const Cell end : ends) {
    const auto away = steps_from(end);
    const Gap& nearest = *std::ranges::min_element(outline.gaps, {}, away);
    entrances.insert(nearest.end);
    far |= outside(end) && away(nearest) > 3 * scale.corridor;
  }
  const bool small = outline.box.longest() < 5 * scale.corridor;
  return (all_outside && entrances.size() == 1 && outline.blind_gaps.empty()) || (far && small);
}

/// Makes a corridor of the `way` to a gap. It touches what is `open` only at that gap.
void widen_porch(const std::vector<Cell>& way, const Mask& margin, Scale scale, Mask& open) {
  const int radius = scale.corridor / 2;
  Mask line{open.rows(), open.cols()};
  line.add(way.front());
  const Mask elsewhere = open - line.grown(radius);
  for (const Cell cell : way) line.add(cell);
  open |= line | ((line.grown(radius) & margin) - elsewhere.grown(1));
}

/// Opens a way from an end in the margin to the nearest gap, which then counts as taken.
void build_porch(Cell end, const Mask& walls, Scale scale, Outline& outline, Mask& open) {
  if (outline.gaps.empty()) return open.add(end);
  Gap* gap = &*std::ranges::min_element(outline.gaps, {}, steps_from(end));
  for (Gap& blind : outline.blind_gaps) {
    if (outline.gaps.size() == 1 && steps_from(end)(blind) < steps_from(end)(*gap)) gap = &blind;
  }
  const Mask margin = ~(walls | outline.inside);
  const auto passes = [&](Cell cell) {
    return margin.has(cell) || (open.has(cell) && steps_between(cell, gap->end) <= scale.corridor);
  };
  const std::vector<Cell> way = WayFinder{walls.rows(), walls.cols()}.find(
      end, passes, [&](Cell cell) { return cell == gap->end; });
  if (way.empty()) return open.add(end);
  widen_porch(way, margin, scale, open);
  Box box{gap->top_left, gap->bottom_right};
  box.include({end, end});
  *gap = {gap->end, box.first, box.last};
}

/// Thickens each wall where its pixels meet only at a corner, so that no diagonal move slips by.
Mask without_diagonal_leaks(const Mask& open, const std::vector<Cell>& ends) {
  Mask leaks{open.rows(), open.cols()};
  for (const int side : {-1, 1}) {
    const Mask upper =
        (open & open.moved({-1, side})) - open.moved({-1, 0}) - open.moved({0, side});
    leaks |= upper | upper.moved({1, -side});
  }
  for (const Cell end : ends) leaks.remove(end);
  return trimmed(open, leaks);
}

/// An arrow or a letter may stand in a gap. The end is then the nearest pixel of the widest part.
void move_off_ink(std::vector<Gap>& gaps, const Mask& open, Scale scale) {
  if (gaps.empty()) return;
  const Regions parts{open, Regions::Joined::by_sides};
  for (Gap& gap : gaps) {
    const auto merit = [&, middle = gap.end](Cell cell) {
      const Region* part = parts.at(cell);
      return std::pair{part != nullptr ? part->area : 0, -steps_between(cell, middle)};
    };
    const Box near = Box{gap.end, gap.end}.grown(scale.corridor / 2);
    if (merit(gap.end).first >= std::int64_t{scale.corridor} * scale.corridor) continue;
    for (Cell cell = near.first; cell.row <= near.last.row; ++cell.row) {
      for (cell.col = near.first.col; cell.col <= near.last.col; ++cell.col) {
        if (merit(cell) > merit(gap.end)) gap.end = cell;
      }
    }
  }
}

/// A maze with the ends that are marked, and as yet no grid.
Maze marked_maze(const Mask& walls, const Subject& subject) {
  Maze maze{Grid{}, Maze::Kind::drawing};
  maze.frame = {.rows = walls.rows(), .cols = walls.cols()};
  const std::vector<Mark>& marks = subject.marks.ends;
  const bool has_from = subject.options.from.has_value();
  const bool has_to = !subject.options.to.empty();
  for (const Mark& mark : marks) {
    const bool lone_start = has_from == has_to ? mark.colour == "green" : has_to;
    const bool is_start = marks.size() == 2 ? &mark == marks.data() : lone_start;
    is_start ? maze.set_start(mark.middle) : maze.set_goals({mark.middle});
    if (is_start ? has_from : has_to) continue;
    maze.inferred.push_back(
        fmt::format("the {} is the {} mark", is_start ? "start" : "goal", mark.colour));
  }
  return maze;
}

void take_middle_room(Outline& outline, const Mask& open, const Subject& subject, Maze& maze) {
  const std::optional<Cell> room = middle_room(open, outline, subject.scale);
  if (room) {
    maze.set_goals({*room});
    if (subject.options.to.empty())
      maze.inferred.emplace_back("the goal is the room in the middle");
  } else if (outline.blind_gaps.size() == 1) {
    outline.gaps.push_back(outline.blind_gaps.front());
    std::ranges::sort(outline.gaps, {}, &Gap::end);
  }
}

Ends ends_of(const Maze& maze, const ReadOptions& options) {
  GivenEnds given{maze.frame, options};
  if (!options.from && maze.has_start()) given.start = maze.start();
  if (options.to.empty() && maze.has_goals()) given.goals = {maze.goal()};
  return {given.start, given.goals};
}

bool joins(const Mask& open, const Ends& ends) {
  const Regions parts{open, Regions::Joined::by_sides};
  const Region* start = ends.start ? parts.at(*ends.start) : nullptr;
  return start != nullptr &&
         std::ranges::any_of(ends.goals, [&](Cell goal) { return parts.at(goal) == start; });
}

/// On a dark ground, as in a screenshot, a maze's two gaps are notches that stand out from its
/// floor.
std::vector<Gap> notches_of(const Mask& open, const Regions& parts, Scale scale) {
  const Region floor = parts.two_greatest(&Region::area)[0];
  if (floor.area == 0 || 5 * floor.area < 4 * open.count()) return {};
  const Box& box = floor.box;
  std::vector<Gap> gaps = find_gaps(open.window(box.first, box.rows(), box.cols()).to_grid());
  if (gaps.size() != 2) return {};
  for (Gap& gap : gaps) {
    const int width = Box{gap.top_left, gap.bottom_right}.longest();
    if (2 * width < scale.corridor || 2 * width > 3 * scale.corridor) return {};
    gap = {gap.end + box.first, gap.top_left + box.first, gap.bottom_right + box.first};
  }
  return gaps;
}

void assess(Reading& reading, const Regions& parts, const Subject& subject) {
  const Ends ends = ends_of(reading.maze, subject.options);
  reading.has_ends = ends.start && !ends.goals.empty();
  std::set<const Region*> reached;
  if (reading.has_ends) {
    for (const Cell goal : ends.goals) reached.insert(parts.at(goal));
    const Region* start = parts.at(*ends.start);
    reading.joined = !reached.insert(start).second && start != nullptr;
    reading.goes_round &= reading.joined;
    reading.joined &= !reading.goes_round;
  } else if (!parts.all().empty()) {
    reached.insert(&*std::ranges::max_element(parts.all(), {}, &Region::area));
  }
  reached.erase(nullptr);
  const auto open = static_cast<double>(reading.maze.grid.count_open());
  for (const Region* part : reached) reading.reached += static_cast<double>(part->area) / open;
  reading.shut_in = std::ranges::any_of(subject.marks.ends, [&](const Mark& mark) {
    const Region* part = parts.at(mark.middle);
    return part == nullptr || (subject.scale.corridor > 1 && mark.box.grown(2).holds(part->box));
  });
}

}  // namespace

std::optional<Cell> any_given_end(const ReadOptions& options, int rows, int cols) {
  const GivenEnds given{{.rows = rows, .cols = cols}, options};
  return given.start || given.goals.empty() ? given.start : given.goals.front();
}

bool may_join(const Mask& walls, const Subject& subject) {
  const Ends ends = ends_of(marked_maze(walls, subject), subject.options);
  return !ends.start || ends.goals.empty() || joins(~walls, ends);
}

Reading read_walls(const Mask& walls, const Mask& mended, const Subject& subject) {
  const Scale scale = subject.scale;
  Reading reading{marked_maze(walls, subject)};
  Maze& maze = reading.maze;
  const Ends ends = ends_of(maze, subject.options);
  const std::vector<Cell> fixed_ends = ends.all();

  const Mask drawn = within(subject.page, walls);
  std::optional<Outline> outline =
      find_outline(drawn, within(subject.page, mended), scale,
                   any_given_end(subject.options, walls.rows(), walls.cols()));
  if (outline && ignore_outline(*outline, fixed_ends, scale)) outline.reset();
  const Mask ground = ~mended;
  Mask open = ground;
  if (subject.marks.ends.size() == 2 && (!outline || outline->gaps.size() > 2)) {
    outline.reset();
    if (const std::optional<Mask> hull = find_hull(drawn, subject.marks.pixels, scale)) {
      reading.goes_round = !joins(ground & *hull, ends);
      if (!reading.goes_round) open &= *hull;
    }
  }
  if (outline) {
    reading.enclosed = outline->inside.count();
    reading.loose = outline->framed;
    open &= outline->inside;

    if (outline->gaps.size() == 1 && subject.marks.ends.empty()) {
      take_middle_room(*outline, open, subject, maze);
    }
    const std::size_t marked = std::size_t{maze.has_start()} + std::size_t{maze.has_goals()};
    reading.has_own_ends = outline->gaps.size() <= 2 && outline->gaps.size() + marked >= 2;
    // A map that shows no ends keeps every open pixel.
    if (reading.has_own_ends && scale.corridor > 3 && !subject.options.pixels) {
      open = without_diagonal_leaks(open, fixed_ends);
    }
    move_off_ink(outline->gaps, open, scale);
    for (const Cell end : fixed_ends) {
      if (ground.has(end) && !open.has(end)) build_porch(end, walls, scale, *outline, open);
    }
  }
  const Regions parts{open, Regions::Joined::by_sides};
  std::vector<Gap> gaps = outline ? std::move(outline->gaps) : std::vector<Gap>{};
  if (outline && gaps.empty() && subject.marks.ends.empty()) gaps = notches_of(open, parts, scale);

  take_ends_from(gaps, maze, subject.options, subject.name);
  reading.corridor = measure(~open).corridor;
  reading.outside.margin = ground - open;
  for (const Gap& gap : gaps) reading.outside.gaps.push_back(gap.end);
  maze.grid = std::move(open).to_grid();
  assess(reading, parts, subject);
  return reading;
}

}  // namespace mazeway
