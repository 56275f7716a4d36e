#include "read/drawing/doubts.hpp"

#include <algorithm>

namespace mazeway {
namespace {

/// Whether both marks lie in one dark band that is far wider than the walls, and no outer wall.
bool marks_lie_in_ink(const Mask& walls, const Subject& subject) {
  const std::vector<Mark>& marks = subject.marks.ends;
  if (marks.size() != 2 || marks[0].box.longest() <= 3 * subject.scale.wall) return false;
  const Mask ink = walls | subject.marks.pixels;
  const Regions bands{ink.shrunk(marks[0].box.longest() / 4), Regions::Joined::by_sides};
  const Region* band = bands.at(marks[0].middle);
  if (band == nullptr || band != bands.at(marks[1].middle)) return false;
  const Regions pieces{ink, Regions::Joined::by_corners};
  const Box around = pieces.at(band->top)->box.grown(1);
  return std::ranges::any_of(pieces.all(),
                             [&](const Region& outer) { return outer.box.holds(around); });
}

/// Light walls taken for corridors are either very thin, or have an outer wall that the dark lacks.
bool looks_inverted(const Mask& walls, const Reading& reading, const Subject& subject) {
  const Scale scale = subject.scale;
  const double thickest = reading.loose ? 1.5 : 3;
  if (reading.enclosed > 0 && scale.wall > thickest * scale.corridor) return true;
  if (marks_lie_in_ink(walls, subject)) return true;
  if (!reading.loose || (reading.enclosed == 0 && fills_picture((~walls).to_grid()))) return false;
  const Scale inverse = measure(~walls);
  const std::optional<Outline> outline = find_outline(~walls, inverse);
  return outline && outline->gaps.size() <= 2 && !outline->framed &&
         2 * outline->inside.count() > outline->box.area() &&
         4 * (walls & outline->inside).count() > outline->box.area();
}

/// The ends of a maze that is truly cut in two reach nearly all of it between them. Marks are
/// surer than gaps, so they need to reach less.
bool reaches_too_little(const Reading& reading, const Subject& subject) {
  if (subject.marks.ends.size() == 2) return !reading.joined && reading.reached < 0.3;
  return reading.reached < (reading.joined ? 0.3 : 0.9);
}

/// The start of the message, or nothing if there is no doubt.
std::string_view doubt_of(const Reading& reading, const Mask& walls, const Subject& subject) {
  const bool by_gaps = subject.marks.ends.empty() && reading.joined && reading.enclosed > 0;
  if (!by_gaps && looks_inverted(walls, reading, subject)) {
    return subject.options.invert
               ? "the walls seem to be the dark parts; leave out --invert, or else"
               : "the walls seem to be the light parts; use --invert, or else";
  }
  if (!reading.has_ends) return {};
  if (reading.goes_round) return "the only way leads round the outside; if that is allowed,";
  if (!reading.joined && (reading.shut_in || subject.marks.unexplained)) {
    return "its marks cannot be told from its walls; remove them, and";
  }
  if (reading.blurred || reaches_too_little(reading, subject)) {
    return "the walls cannot be made out; use a cleaner or larger picture, or";
  }
  return {};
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

void vet(Reading& reading, const Mask& walls, const Subject& subject) {
  const std::string cause{doubt_of(reading, walls, subject)};
  if (cause.empty()) return;
  const Error doubt({subject.name}, cause + " give the ends with --from ROW,COL and --to ROW,COL");
  reading.maze.inferred.clear();
  reading.maze.doubt_start(doubt);
  reading.maze.doubt_goals(doubt);
}

}  // namespace mazeway
