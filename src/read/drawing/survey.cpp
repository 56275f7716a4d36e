#include "read/drawing/survey.hpp"

#include <algorithm>
#include <utility>

#include "maze/thinning.hpp"

namespace mazeway {
namespace {

Survey survey_at(double share, const Ink& ink, std::optional<Cell> end) {
  Survey survey{ink.darker_than(share), {}, {}};
  // Captions and specks would spoil the measure, and sealing would run them together.
  const Regions pieces{survey.walls, Regions::Joined::by_corners};
  int longest = 0;
  for (const Region& piece : pieces.all()) longest = std::max(longest, piece.box.longest());
  const Mask lines =
      pieces.where([&](const Region& piece) { return 8 * piece.box.longest() >= longest; });
  survey.scale = measure(lines);
  survey.walls = pieces.where(
      [&](const Region& piece) { return 2 * piece.box.longest() >= survey.scale.corridor; });
  survey.outline =
      find_outline(survey.walls, sealed(survey.walls, survey.scale), survey.scale, end);
  if (survey.outline && survey.outline->gaps.size() > 2) survey.outline.reset();
  if (survey.outline) survey.scale = measure(lines & survey.outline->inside);
  return survey;
}

}  // namespace

Survey survey(const Ink& ink, std::optional<Cell> end) {
  Survey all = survey_at(threshold::strict, ink, end);
  if (all.outline && all.outline->is_clean()) return all;
  Survey strong = survey_at(threshold::lenient, ink, end);
  const bool lost_the_maze = !strong.outline && strong.scale.corridor > 4 * all.scale.corridor;
  return std::move(lost_the_maze ? all : strong);
}

Mask sealed(const Mask& walls, Scale scale) {
  const int radius = std::min(scale.corridor / 6, 2 * scale.wall);
  if (radius == 0) return walls;
  return ~regrown(~walls.grown(radius), ~walls, 3 * radius + 2);
}

}  // namespace mazeway
