#include "read/drawing/outline.hpp"

#include <algorithm>
#include <utility>

#include "read/drawing/structure.hpp"

namespace mazeway {
namespace {

using Joined = Regions::Joined;

/// `walls` must be clear for more than `radius` all round.
Mask outside_of(const Mask& walls, int radius) {
  const Regions centres{~walls.grown(radius), Joined::by_sides};
  return centres.where([](const Region& region) { return region.top == Cell{0, 0}; }).grown(radius);
}

Mask beside(const Mask& mask) {
  return mask.moved({1, 0}) | mask.moved({-1, 0}) | mask.moved({0, 1}) | mask.moved({0, -1});
}

/// The centre of mass of a mask that is not empty. A triangle's is not the middle of its box.
Cell centre_of(const Mask& mask) {
  std::int64_t rows = 0;
  std::int64_t cols = 0;
  for (int row = 0; row < mask.rows(); ++row) {
    for_each_run(mask.row(row), [&](std::int64_t begin, std::int64_t end) {
      rows += (end - begin) * row;
      cols += (end - begin) * (begin + end - 1) / 2;
    });
  }
  const std::int64_t count = mask.count();
  return {static_cast<int>(rows / count), static_cast<int>(cols / count)};
}

std::optional<Outline> outline_of(const Regions& pieces, const Structure& structure, Scale scale) {
  if (structure.runs == 0) return std::nullopt;
  const Mask all_walls = pieces.pixels_of(structure.pieces);
  const int radius = (3 * scale.corridor + 1) / 2;
  const Box view = structure.box.grown(radius + 2);
  const Mask walls = all_walls.window(view.first, view.rows(), view.cols());
  const Mask outside = outside_of(walls, radius);
  const Mask floor = ~(outside | walls);
  const std::int64_t floor_area = floor.count();
  const std::int64_t room = std::int64_t{scale.corridor} * scale.corridor;
  if (floor_area < 3 * room) return std::nullopt;

  // The disc also bridges each dent in the wall. A true gap has much of the maze behind it.
  const Regions parts{floor, Joined::by_sides};
  const Mask halls = parts.where(
      [&](const Region& part) { return part.area >= std::max(2 * room, floor_area / 50); });
  const Mask rim = floor & beside(outside);
  const auto gap_of = [&](const Regions& mouths, const Region& mouth) -> Gap {
    const Box near = mouth.box.grown(scale.corridor + scale.wall - 1);
    return {mouths.middle_of(mouth) + view.first, near.first + view.first, near.last + view.first};
  };
  Outline outline{.inside = {}, .box = structure.box, .gaps = {}, .blind_gaps = {}};
  const Regions doors{rim & halls, Joined::by_corners};
  std::int64_t unwalled = 0;
  for (const Region& door : doors.all()) {
    const int width = door.box.longest();
    if (width > 5 * scale.corridor + 4) return std::nullopt;
    outline.gaps.push_back(gap_of(doors, door));
    outline.cracked |= 2 * width < scale.corridor;
    unwalled += width;
  }
  const Regions hollows{rim - halls, Joined::by_corners};
  std::vector<bool> dents(parts.all().size());
  for (const Region& hollow : hollows.all()) {
    const Region& part = *parts.at(hollows.middle_of(hollow));
    const int width = hollow.box.longest();
    const bool like_a_corridor = 2 * width >= scale.corridor && 2 * width <= 3 * scale.corridor &&
                                 4 * part.area >= std::int64_t{3} * width * width;
    if (like_a_corridor) outline.blind_gaps.push_back(gap_of(hollows, hollow));
    dents[parts.index_of(part)] = !like_a_corridor;
  }
  if (2 * unwalled > structure.box.rows() + structure.box.cols()) return std::nullopt;
  // With no margin, many gaps mean that the picture's edge serves as the wall.
  const bool fills_picture =
      structure.box.area() == std::int64_t{all_walls.rows()} * all_walls.cols();
  if (fills_picture && outline.gaps.size() > 2) return std::nullopt;

  std::ranges::sort(outline.gaps, {}, &Gap::end);
  const std::array largest = parts.two_greatest(&Region::area);
  outline.fragmented = 5 * (largest[0].area + largest[1].area) < 4 * floor_area;
  outline.passable =
      doors.all().size() == 2 && parts.at(doors.all()[0].top) == parts.at(doors.all()[1].top);
  outline.framed =
      outline.gaps.empty() && structure.box.holds(structure.main.grown(scale.corridor / 2 + 1));
  outline.inside = (~(outside | parts.pixels_of(dents)))
                       .window(view.first * -1, all_walls.rows(), all_walls.cols());
  return outline;
}

}  // namespace

std::optional<Outline> find_outline(const Mask& walls, Scale scale, std::optional<Cell> end) {
  const Regions pieces{walls, Joined::by_corners};
  const Structure whole = structure_of(pieces, scale, Extras::kept, end);
  const Structure bare = structure_of(pieces, scale, Extras::dropped, end);
  std::optional<Outline> outline = outline_of(pieces, bare, scale);
  // The extras are left out if the maze is as complete without them.
  if (bare.pieces != whole.pieces && !(outline && outline->passable)) {
    std::optional<Outline> full = outline_of(pieces, whole, scale);

    if (full && (!outline || full->passable ||
                 outline->gaps.size() > std::max<std::size_t>(full->gaps.size(), 2))) {
      outline = std::move(full);
    }
  }
  if (outline && !is_the_subject(outline->inside, outline->box, pieces, end.has_value()))
    outline.reset();
  return outline;
}

std::optional<Outline> find_outline(const Mask& walls, const Mask& mended, Scale scale,
                                    std::optional<Cell> end) {
  std::optional<Outline> outline = find_outline(walls, scale, end);
  if ((outline && outline->is_clean()) || mended == walls) return outline;
  return find_outline(mended, scale, end);
}

std::optional<Cell> middle_room(const Mask& open, const Outline& outline, Scale scale) {
  const Cell middle = centre_of(outline.inside);
  const Box near_middle = Box{middle, middle}.grown(outline.box.longest() / 4);
  // A crossing of two corridors holds a disc 1.4 corridors wide.
  for (int radius = (3 * scale.corridor + 1) / 4;; radius += std::max(1, radius / 10)) {
    const Regions places{open.shrunk(radius), Joined::by_corners};
    const auto is_near = [&](const Region& place) { return near_middle.holds(place.box); };
    if (std::ranges::none_of(places.all(), is_near)) return std::nullopt;
    const Region& widest = *std::ranges::max_element(places.all(), {}, &Region::area);
    if (std::ranges::all_of(places.all(), is_near) && widest.box.grown(radius).holds(middle)) {
      return places.middle_of(widest);
    }
  }
}

}  // namespace mazeway
