// Colours are sorted by hue. A hue that spreads through the maze is a wall's; one that keeps to a
// few patches makes marks.

#include "read/drawing/marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace mazeway {
namespace {

using Joined = Regions::Joined;

constexpr int hue_steps = 36;

/// In steps of ten degrees from red.
int hue_of(Rgb colour) {
  const int chroma = std::max(chroma_of(colour), 1);
  const auto turned = [&](int from, int towards, int away) {
    return ((from + hue_steps) * chroma + 6 * (towards - away) + chroma / 2) / chroma % hue_steps;
  };
  const auto [red, green, blue] = colour;
  if (red >= green && red >= blue) return turned(0, green, blue);
  return green >= blue ? turned(12, blue, red) : turned(24, red, green);
}

int hues_apart(int a, int b) { return std::min(std::abs(a - b), hue_steps - std::abs(a - b)); }

std::string_view name_of_hue(int hue) {
  constexpr std::array<std::pair<int, std::string_view>, 6> up_to{
      {{2, "red"}, {4, "orange"}, {7, "yellow"}, {16, "green"}, {25, "blue"}, {32, "purple"}}};
  for (const auto& [last, name] : up_to) {
    if (hue <= last) return name;
  }
  return "red";
}

/// A mask for each peak among the hues.
std::vector<Mask> split_by_hue(const Ink& ink, const Mask& coloured) {
  std::array<std::int64_t, hue_steps> counts{};
  for_each_pixel(coloured, [&](Cell cell) { ++counts[hue_of(ink.original(cell))]; });
  std::vector<int> peaks;
  for (int hue = 0; hue < hue_steps; ++hue) {
    bool highest = counts[hue] > 0;
    for (int other = 0; other < hue_steps; ++other) {
      highest &= hues_apart(hue, other) > 2 ||
                 std::pair{counts[other], other} <= std::pair{counts[hue], hue};
    }
    if (highest) peaks.push_back(hue);
  }
  if (peaks.size() == 1) return {coloured};
  std::array<std::ptrdiff_t, hue_steps> peak_of{};
  for (int hue = 0; hue < hue_steps; ++hue) {
    const auto apart = [&](int peak) { return hues_apart(peak, hue); };
    peak_of[hue] = std::ranges::min_element(peaks, {}, apart) - peaks.begin();
  }
  std::vector<Mask> masks(peaks.size(), Mask{coloured.rows(), coloured.cols()});
  for_each_pixel(coloured,
                 [&](Cell cell) { masks[peak_of[hue_of(ink.original(cell))]].add(cell); });
  return masks;
}

struct Patch {
  void add(Cell cell, Rgb colour) {
    box.include({cell, cell});
    ++area;
    if (chroma_of(colour) > chroma) {
      chroma = chroma_of(colour);
      purest = cell;
    }
  }

  const Mask* hue = nullptr;
  Box box{};
  std::int64_t area = 0;
  int chroma = 0;
  Cell purest{};
};

class MarkSearch {
 public:
  MarkSearch(const Ink& ink, const Mask& walls, Box page, Scale scale)
      : ink_(ink), walls_(walls), page_(page), scale_(scale) {}

  /// The patches of one hue; none if it is a wall's.
  [[nodiscard]] std::vector<Patch> patches_of(const Mask& hue) const {
    const Regions groups{hue.grown(std::max(1, scale_.corridor / 3)), Joined::by_corners};
    std::int64_t spread = 0;
    for (const Region& group : groups.all()) spread += group.box.area();
    if (2 * spread > page_.area()) return {};
    std::vector<Patch> patches(groups.all().size(), {&hue});
    for_each_pixel(hue, [&](Cell cell) {
      patches[groups.index_of(*groups.at(cell))].add(cell, ink_.colour(cell));
    });
    // Cameras and compression leave small, dull flecks of colour.
    const std::int64_t room = std::int64_t{scale_.corridor} * scale_.corridor;
    const std::int64_t fleck = std::clamp<std::int64_t>(8, room / 32, 4 * room);
    std::erase_if(patches,
                  [&](const Patch& patch) { return patch.chroma < 128 && patch.area < fleck; });
    const auto is_wall = [&](const Patch& patch) {
      return patch.box.longest() > std::max(6 * scale_.corridor, page_.longest() / 20) &&
             touches_ink(patch);
    };
    if (patches.size() > 12 || std::ranges::any_of(patches, is_wall)) return {};
    return patches;
  }

  /// Whether a patch is a line, as thin as the walls, that is joined to them.
  [[nodiscard]] bool is_like_a_wall(const Patch& patch) const {
    const int length = patch.box.longest();
    const auto thickness = static_cast<int>(patch.area / length);
    return 2 * length >= scale_.corridor && 3 * thickness < scale_.corridor &&
           thickness <= 2 * scale_.wall && touches_ink(patch);
  }

  /// Adds the patch's pixels to `covered`, with those near it that are its colour mixed with paper.
  Mark mark_of(const Patch& patch, Mask& covered) const {
    const Box view = patch.box.grown(std::max(3, scale_.corridor / 3));
    const Rgb pure = ink_.colour(patch.purest);
    Mask own{view.rows(), view.cols()};
    const Box picture{{0, 0}, {covered.rows() - 1, covered.cols() - 1}};
    for_each_pixel(~own, [&](Cell at) {
      const Cell cell = at + view.first;
      if (!picture.holds(cell) || !is_tint_of(pure, ink_.colour(cell))) return;
      covered.add(cell);
      if (patch.hue->has(cell)) own.add(at);
    });
    // The rim may be split off by a wall, or be beyond one.
    const Mask core = own.shrunk(1);
    const Cell middle = nearest_to(patch.box.middle() - view.first, core.count() > 0 ? core : own)
                            .value_or(patch.purest - view.first);
    return {middle + view.first, patch.box, patch.area,
            name_of_hue(hue_of(ink_.original(patch.purest)))};
  }

 private:
  static bool is_tint_of(Rgb pure, Rgb colour) {
    // As amounts of ink, paper is zero and the tints of a colour lie on one line from there.
    const auto ink_of = [](Rgb of) {
      return std::array{255.0 - of.red, 255.0 - of.green, 255.0 - of.blue};
    };
    const auto dot = [](const auto& a, const auto& b) {
      return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    };
    const std::array full = ink_of(pure);
    const std::array seen = ink_of(colour);
    const double strength = std::min(dot(seen, full) / dot(full, full), 1.0);
    const double off = std::hypot(seen[0] - strength * full[0], seen[1] - strength * full[1],
                                  seen[2] - strength * full[2]);
    const double from_black = std::hypot(pure.red, pure.green, pure.blue);
    return least_of(colour) < 240 && 5 * chroma_of(colour) >= 255 - least_of(colour) &&
           off <= std::min(0.3 * std::sqrt(dot(full, full)), 0.45 * from_black);
  }

  /// Whether the patch's ink runs on, beyond its own blurred rim, as ink of another colour.
  [[nodiscard]] bool touches_ink(const Patch& patch) const {
    const Box view = patch.box.grown(4);
    const auto part = [&](const Mask& mask) {
      return mask.window(view.first, view.rows(), view.cols());
    };
    const Mask own = part(*patch.hue);
    return ((own.grown(4) - own.grown(2)) & part(walls_)).count() > 0;
  }

  const Ink& ink_;
  const Mask& walls_;
  Box page_;
  Scale scale_;
};

/// Joins the patches of each hue, as for a written word, if that leaves two that are still compact.
void join_by_hue(std::vector<Patch>& patches, const Box& page) {
  std::vector<Patch> joined;
  for (const Patch& patch : patches) {
    const auto same = std::ranges::find(joined, patch.hue, &Patch::hue);
    if (same == joined.end()) {
      joined.push_back(patch);
    } else {
      same->box.include(patch.box);
      same->area += patch.area;
    }
  }
  const auto compact = [&](const Patch& patch) { return 4 * patch.box.area() <= page.area(); };
  if (joined.size() == 2 && std::ranges::all_of(joined, compact)) patches = joined;
}

/// Where a mark may be: in the maze, or just outside a gap.
Mask zone_of(const Outline& outline, Scale scale) {
  Mask zone = outline.inside;
  const int reach = std::max(2 * scale.corridor, outline.box.longest() / 20);
  for (const Gap& gap : outline.gaps) {
    const Box near = Box{gap.end, gap.end}.grown(reach);
    for (int row = std::max(near.first.row, 0); row <= std::min(near.last.row, zone.rows() - 1);
         ++row) {
      zone.add(row, std::max(near.first.col, 0), std::min(near.last.col + 1, zone.cols()));
    }
  }
  return zone;
}

}  // namespace

Marks find_marks(const Ink& ink, const Mask& walls, const std::optional<Outline>& outline,
                 Scale scale) {
  Marks marks{{}, {walls.rows(), walls.cols()}};
  Mask coloured = ink.coloured();
  const Mask beyond = outline ? coloured - zone_of(*outline, scale) : marks.pixels;
  coloured -= beyond;
  const Box page = outline ? outline->box : Box{{0, 0}, {walls.rows() - 1, walls.cols() - 1}};
  const MarkSearch search{ink, walls, page, scale};
  const std::vector<Mask> hues = split_by_hue(ink, coloured);
  std::vector<Patch> patches;
  for (const Mask& hue : hues)
    std::ranges::copy(search.patches_of(hue), std::back_inserter(patches));

  // A caption may pass close to a gap.
  std::erase_if(patches, [&](const Patch& patch) {
    const Box near = patch.box.grown(scale.corridor / 2);
    return outline && !outline->inside.has(patch.box.middle()) &&
           beyond.window(near.first, near.rows(), near.cols()).count() > 0;
  });
  if (patches.size() > 2 && !outline) join_by_hue(patches, page);
  // Where two colours meet, their blend makes a sliver of a third.
  std::ranges::stable_sort(patches, std::greater{}, &Patch::area);
  for (std::size_t i = patches.size(); i-- > 1;) {
    const auto holds = [&](const Patch& larger) {
      return larger.box.grown(1).holds(patches[i].box);
    };
    if (std::ranges::any_of(std::span{patches}.first(i), holds)) patches.erase(patches.begin() + i);
  }
  while (patches.size() > 2 && 5 * patches.back().area < patches[1].area) patches.pop_back();
  // Away from a maze, two patches of one colour are just two words or the like.
  const bool stray = !outline && patches.size() == 2 && patches[0].hue == patches[1].hue;
  if (stray || patches.size() > 2 || (patches.size() == 1 && search.is_like_a_wall(patches[0]))) {
    marks.unexplained = true;
    return marks;
  }
  for (const Patch& patch : patches) marks.ends.push_back(search.mark_of(patch, marks.pixels));
  std::ranges::sort(marks.ends, {}, [](const Mark& mark) {
    return std::pair{mark.colour == "green" ? 0 : mark.colour == "red" ? 2 : 1, mark.middle};
  });
  return marks;
}

}  // namespace mazeway
