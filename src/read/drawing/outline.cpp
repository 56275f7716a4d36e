#include "read/drawing/outline.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace mazeway {
namespace {

using Joined = Regions::Joined;

/// The pieces of ink that may be part of the outer wall.
struct Structure {
  std::vector<bool> pieces;
  Box box;
  std::int64_t runs = 0;
  /// The box of the most intricate one.
  Box main{};
};

std::array<Region, 2> two_greatest(std::span<const Region> regions, std::int64_t Region::*measure) {
  std::array<Region, 2> leading;
  for (const Region& region : regions) {
    if (region.*measure > leading[1].*measure) leading[1] = region;
    if (leading[1].*measure > leading[0].*measure) std::swap(leading[0], leading[1]);
  }
  return leading;
}

/// For each piece, whether it may be no part of the maze. A caption or a rule is long and flat.
/// A blot or a frame has no branches, and is solid or reaches past the most intricate other piece
/// on three sides.
std::vector<bool> find_extras(std::span<const Region> pieces, Scale scale) {
  std::vector<bool> extras(pieces.size());
  if (pieces.size() < 2) return extras;
  const std::array leading = two_greatest(pieces, &Region::runs);
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Box& box = pieces[i].box;
    const bool flat = 4 * std::min(box.rows(), box.cols()) < box.longest();
    const bool plain = 2 * pieces[i].runs <= 5 * std::int64_t{box.rows()};
    const Box other = leading[leading[0].top == pieces[i].top ? 1 : 0].box.grown(scale.wall);
    const int sides = int{box.first.row < other.first.row} + int{box.first.col < other.first.col} +
                      int{box.last.row > other.last.row} + int{box.last.col > other.last.col};
    extras[i] = flat || (plain && (sides >= 3 || 2 * pieces[i].area > box.area()));
  }
  return extras;
}

/// The most intricate piece, the large ones beside it, and all but the small ones among these.
Structure structure_of(const Regions& pieces, Scale scale, bool with_extras) {
  const std::span all = pieces.all();
  Structure structure{std::vector<bool>(all.size()), {}};
  const std::vector<bool> extras = with_extras ? structure.pieces : find_extras(all, scale);
  const auto weight = [&](const Region& piece) {
    return extras[pieces.index_of(piece)] ? 0 : piece.runs;
  };
  const auto take = [&](const Region& piece) {
    structure.pieces[pieces.index_of(piece)] = true;
    structure.box.include(piece.box);
    structure.runs += piece.runs;
  };
  const auto take_all = [&](auto belongs) {
    const std::int64_t before = structure.runs;
    for (const Region& piece : all) {
      if (!structure.pieces[pieces.index_of(piece)] && weight(piece) > 0 && belongs(piece))
        take(piece);
    }
    return structure.runs > before;
  };
  const auto main = std::ranges::max_element(all, {}, weight);
  if (main == all.end() || weight(*main) == 0) return structure;
  take(*main);
  structure.main = main->box;
  while (take_all([&](const Region& piece) {
    return 4 * piece.box.longest() >= main->box.longest() &&
           structure.box.grown(2 * scale.corridor).overlaps(piece.box);
  })) {
  }
  const Box around = structure.box.grown(scale.wall);
  take_all([&](const Region& piece) {
    return piece.box.longest() >= 2 * scale.corridor && around.holds(piece.box);
  });
  return structure;
}

/// `walls` must be clear for more than `radius` all round.
Mask outside_of(const Mask& walls, int radius) {
  const Regions centres{~walls.grown(radius), Joined::by_sides};
  return centres.where([](const Region& region) { return region.top == Cell{0, 0}; }).grown(radius);
}

Mask beside(const Mask& mask) {
  return mask.moved({1, 0}) | mask.moved({-1, 0}) | mask.moved({0, 1}) | mask.moved({0, -1});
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
    const std::int64_t width = hollow.box.longest();
    const bool like_a_corridor = 2 * width >= scale.corridor && 2 * width <= 3 * scale.corridor &&
                                 4 * part.area >= 3 * width * width;
    if (like_a_corridor) outline.blind_gaps.push_back(gap_of(hollows, hollow));
    dents[parts.index_of(part)] = !like_a_corridor;
  }
  if (2 * unwalled > structure.box.rows() + structure.box.cols()) return std::nullopt;
  // With no margin, many gaps mean that the picture's edge serves as the wall.
  const bool fills_picture =
      structure.box.area() == std::int64_t{all_walls.rows()} * all_walls.cols();
  if (fills_picture && outline.gaps.size() > 2) return std::nullopt;

  std::ranges::sort(outline.gaps, {}, &Gap::end);
  const std::array largest = two_greatest(parts.all(), &Region::area);
  outline.fragmented = 5 * (largest[0].area + largest[1].area) < 4 * floor_area;
  outline.passable =
      doors.all().size() == 2 && parts.at(doors.all()[0].top) == parts.at(doors.all()[1].top);
  outline.framed =
      outline.gaps.empty() && structure.box.holds(structure.main.grown(scale.corridor / 2 + 1));
  outline.inside = (~(outside | parts.pixels_of(dents)))
                       .window(view.first * -1, all_walls.rows(), all_walls.cols());
  return outline;
}

/// One building on a map is not the whole of it.
bool holds_most_ink(const Outline& outline, const Regions& pieces) {
  std::int64_t balance = 0;
  for (const Region& piece : pieces.all()) {
    balance += outline.inside.has(piece.top) ? 2 * piece.runs : -piece.runs;
  }
  return balance >= 0;
}

/// Lowers the values, where need be, until they form a convex curve. The first and last stay.
void make_convex(std::vector<int>& values) {
  std::vector<std::int64_t> corners;
  for (std::int64_t i = 0; i < std::ssize(values); ++i) {
    for (; corners.size() >= 2; corners.pop_back()) {
      const std::int64_t a = corners[corners.size() - 2];
      const std::int64_t b = corners.back();
      if ((values[b] - values[a]) * (i - a) < (values[i] - values[a]) * (b - a)) break;
    }
    corners.push_back(i);
  }
  for (std::size_t k = 1; k < corners.size(); ++k) {
    const std::int64_t a = corners[k - 1];
    const std::int64_t b = corners[k];
    for (std::int64_t i = a + 1; i < b; ++i) {
      values[i] = values[a] + static_cast<int>((values[b] - values[a]) * (i - a) / (b - a));
    }
  }
}

}  // namespace

std::optional<Mask> find_span(const Mask& walls, const Mask& marks, Scale scale) {
  const Regions pieces{walls, Joined::by_corners};
  const Structure structure = structure_of(pieces, scale, false);
  // A few obstacles in a field are no maze.
  if (structure.runs == 0 || structure.box.longest() < 4 * scale.corridor) return std::nullopt;
  const Mask drawn = pieces.pixels_of(structure.pieces) | marks;
  Box box;
  const Regions parts{drawn, Joined::by_corners};
  for (const Region& part : parts.all()) box.include(part.box);
  if (box.rows() == walls.rows() && box.cols() == walls.cols()) return std::nullopt;
  std::vector<int> left(box.rows(), box.last.col);
  std::vector<int> minus_right(box.rows(), -box.first.col);
  for (int i = 0; i < box.rows(); ++i) {
    for_each_run(drawn.row(box.first.row + i), [&](int begin, int end) {
      left[i] = std::min(left[i], begin);
      minus_right[i] = -end;
    });
  }
  make_convex(left);
  make_convex(minus_right);
  Mask span{walls.rows(), walls.cols()};
  for (int i = 0; i < box.rows(); ++i) span.add(box.first.row + i, left[i], -minus_right[i]);
  // A slanting edge is ragged, and must not leave a way along it.
  return span.shrunk(std::min(2, scale.corridor / 4)) | marks;
}

std::optional<Outline> find_outline(const Mask& walls, Scale scale) {
  const Regions pieces{walls, Joined::by_corners};
  const Structure whole = structure_of(pieces, scale, true);
  const Structure bare = structure_of(pieces, scale, false);
  std::optional<Outline> outline = outline_of(pieces, bare, scale);
  // The extras are left out if the maze is as complete without them.
  if (bare.pieces != whole.pieces && !(outline && outline->passable)) {
    std::optional<Outline> full = outline_of(pieces, whole, scale);
    if (full && (!outline || full->passable ||
                 outline->gaps.size() > std::max<std::size_t>(full->gaps.size(), 2))) {
      outline = std::move(full);
    }
  }
  if (outline && !holds_most_ink(*outline, pieces)) outline.reset();
  return outline;
}

std::optional<Outline> find_outline(const Mask& walls, const Mask& mended, Scale scale) {
  std::optional<Outline> outline = find_outline(walls, scale);
  if ((outline && outline->is_clean()) || mended == walls) return outline;
  return find_outline(mended, scale);
}

std::optional<Cell> middle_room(const Mask& open, const Box& box, Scale scale) {
  // A crossing of two corridors holds a disc 1.4 corridors wide.
  const Box near_middle = Box{box.middle(), box.middle()}.grown(box.longest() / 4);
  for (int radius = (3 * scale.corridor + 1) / 4;; radius += std::max(1, radius / 10)) {
    const Regions places{open.shrunk(radius), Joined::by_corners};
    const auto is_near = [&](const Region& place) { return near_middle.holds(place.box); };
    if (std::ranges::none_of(places.all(), is_near)) return std::nullopt;
    const Region& widest = *std::ranges::max_element(places.all(), {}, &Region::area);
    if (std::ranges::all_of(places.all(), is_near) &&
        widest.box.grown(radius).holds(box.middle())) {
      return places.middle_of(widest);
    }
  }
}

}  // namespace mazeway
