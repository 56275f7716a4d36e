#include "read/drawing/doubts.hpp"

#include <algorithm>
#include <utility>

namespace mazeway {
namespace {

/// Light walls taken for corridors are either very thin, or have an outer wall that the dark lacks.
bool looks_inverted(const Mask& walls, const Reading& reading, Scale scale) {
  if (reading.enclosed > 0 && scale.wall > 3 * scale.corridor) return true;
  if (!reading.loose || (reading.enclosed == 0 && fills_picture((~walls).to_grid()))) return false;
  const Scale inverse = measure(~walls);
  const std::optional<Outline> outline = find_outline(~walls, inverse);
  return outline && outline->gaps.size() <= 2 && !outline->framed &&
         2 * outline->inside.count() > outline->box.area() &&
         4 * (walls & outline->inside).count() > outline->box.area();
}

/// Withdraws the ends that the picture seemed to show.
Maze doubted(Maze maze, const Subject& subject, const std::string& cause) {
  const Error doubt({subject.name}, cause);
  maze.inferred.clear();
  maze.doubt_start(doubt);
  maze.doubt_goals(doubt);
  return maze;
}

}  // namespace

bool is_noise(const Ink& ink) {
  const Mask dark = ink.darker_than(threshold::strict);
  const std::int64_t size = std::int64_t{dark.rows()} * dark.cols();
  return size > 1 << 20 && 3 * dark.count() > 2 * size &&
         measure(ink.darker_than(threshold::lenient)).corridor <= 2;
}

bool is_icon(const Ink& ink, const Marks& marks) {
  if (std::max(marks.pixels.rows(), marks.pixels.cols()) > 64) return false;
  const Mask dark = ink.darker_than(threshold::usual) - marks.pixels;
  return 4 * (dark - ink.darker_than(threshold::loosest)).count() > dark.count();
}

bool fills_picture(const Grid& grid) {
  const auto has_wall = [&](Cell first, Cell step) {
    while (grid.is_open(first)) first = first + step;
    return grid.contains(first);
  };
  const Cell last{grid.rows() - 1, grid.cols() - 1};
  return has_wall({0, 0}, {0, 1}) && has_wall({0, 0}, {1, 0}) && has_wall(last, {0, -1}) &&
         has_wall(last, {-1, 0});
}

Maze vetted(Reading reading, const Mask& walls, const Subject& subject) {
  const std::string give = "give the ends with --from ROW,COL and --to ROW,COL";
  const bool by_gaps = subject.marks.ends.empty() && reading.joined && reading.enclosed > 0;
  if (!by_gaps && looks_inverted(walls, reading, subject.scale)) {
    return doubted(std::move(reading.maze), subject,
                   subject.options.invert
                       ? "the walls seem to be the dark parts; leave out --invert, or else " + give
                       : "the walls seem to be the light parts; use --invert, or else " + give);
  }
  if (!reading.has_ends) return std::move(reading.maze);
  if (!reading.joined && (reading.shut_in || subject.marks.unexplained)) {
    return doubted(std::move(reading.maze), subject,
                   "its marks cannot be told from its walls; remove them, and " + give);
  }
  if (reading.blurred ||
      reading.reached < (subject.marks.ends.size() == 2 && reading.joined ? 0 : 0.3)) {
    return doubted(std::move(reading.maze), subject,
                   "the walls cannot be made out; use a cleaner or larger picture, or " + give);
  }
  return std::move(reading.maze);
}

}  // namespace mazeway
