#include "read/drawing/survey.hpp"

#include <algorithm>
#include <utility>

#include "maze/thinning.hpp"
#include "read/drawing/structure.hpp"

namespace mazeway {
namespace {

Survey survey_at(double share, const Ink& ink, std::optional<Cell> end) {
  const Mask dark = ink.darker_than(share);
  Survey survey{{}, page_of(dark), {}, {}};
  // Captions and specks would spoil the measure, and sealing would run them together.
  const Regions pieces{within(survey.page, dark), Regions::Joined::by_corners};
  int longest = 0;
  for (const Region& piece : pieces.all()) longest = std::max(longest, piece.box.longest());
  survey.scale = measure(
      pieces.where([&](const Region& piece) { return 8 * piece.box.longest() >= longest; }));
  const Mask lines = pieces.where(
      [&](const Region& piece) { return 2 * piece.box.longest() >= survey.scale.corridor; });
  survey.walls = lines | (dark - within(survey.page, dark));
  survey.outline = find_outline(lines, sealed(lines, survey.scale), survey.scale, end);
  if (!survey.outline) return survey;
  // Within the outer wall short pieces count too, as a maze with many loops is made of them.
  survey.scale = measure(lines & survey.outline->inside);
  if (survey.outline->gaps.size() > 2) survey.outline.reset();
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
