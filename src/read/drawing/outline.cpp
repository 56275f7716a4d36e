#include "read/drawing/outline.hpp"

#include <algorithm>

namespace mazeway {
namespace {

using Joined = Regions::Joined;

/// The pieces of ink that may be part of the outer wall.
struct Structure {
  std::vector<bool> pieces;
  Box box;
  std::int64_t runs = 0;
};

/// A line, a ring or a blot: nothing branches off it. It may be a frame, or the paper's edge.
bool is_plain(const Region& piece) { return 2 * piece.runs <= 5 * std::int64_t{piece.box.rows()}; }

/// The most intricate piece, the large ones beside it, and all but the small ones among these.
Structure structure_of(const Regions& pieces, Scale scale, bool with_plain) {
  const std::span all = pieces.all();
  Structure structure{std::vector<bool>(all.size()), {}};
  const auto weight = [&](const Region& piece) {
    return with_plain || !is_plain(piece) ? piece.runs : 0;
  };
  const auto take = [&](const Region& piece) {
    structure.pieces[pieces.index_of(piece)] = true;
    structure.box.include(piece.box);
    structure.runs += piece.runs;
  };
  const auto take_all = [&](auto belongs) {
    const std::int64_t before = structure.runs;
    for (const Region& piece : all) {
      if (!structure.pieces[pieces.index_of(piece)] && belongs(piece)) take(piece);
    }
    return structure.runs > before;
  };
  const auto main = std::ranges::max_element(all, {}, weight);
  if (main == all.end() || weight(*main) == 0) return structure;
  take(*main);
  while (take_all([&](const Region& piece) {
    return weight(piece) > 0 && 4 * piece.box.longest() >= main->box.longest() &&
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
  const Regions mouths{floor & beside(outside), Joined::by_corners};
  Outline outline{.inside = {}, .box = structure.box, .gaps = {}, .blind_gaps = {}};
  std::vector<bool> dents(parts.all().size());
  std::vector<const Region*> entered;
  std::int64_t unwalled = 0;
  for (const Region& mouth : mouths.all()) {
    const Region& part = *parts.at(mouth.top);
    const std::int64_t width = mouth.box.longest();
    const auto add_to = [&](std::vector<Gap>& gaps) {
      const Box near = mouth.box.grown(scale.corridor + scale.wall - 1);
      gaps.push_back(
          {mouths.middle_of(mouth) + view.first, near.first + view.first, near.last + view.first});
    };
    if (part.area >= std::max(2 * room, floor_area / 50)) {
      if (width > 5 * scale.corridor + 4) return std::nullopt;
      add_to(outline.gaps);
      entered.push_back(&part);
      unwalled += width;
    } else if (2 * width >= scale.corridor && 2 * width <= 3 * scale.corridor &&
               4 * part.area >= 3 * width * width) {
      add_to(outline.blind_gaps);
    } else {
      dents[parts.index_of(part)] = true;
    }
  }
  if (2 * unwalled > structure.box.rows() + structure.box.cols()) return std::nullopt;
  // With no margin, many gaps mean that the picture's edge serves as the wall.
  const bool fills_picture =
      structure.box.area() == std::int64_t{all_walls.rows()} * all_walls.cols();
  if (fills_picture && entered.size() > 2) return std::nullopt;

  std::ranges::sort(outline.gaps, {}, &Gap::end);
  outline.passable = entered.size() == 2 && entered[0] == entered[1];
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

}  // namespace

std::optional<Outline> find_outline(const Mask& walls, Scale scale) {
  const Regions pieces{walls, Joined::by_corners};
  const Structure whole = structure_of(pieces, scale, true);
  const Structure unframed = structure_of(pieces, scale, false);
  std::optional<Outline> outline = outline_of(pieces, whole, scale);
  if (unframed.pieces != whole.pieces) {
    // A plain piece is a frame if the maze is complete without it.
    std::optional<Outline> inner = outline_of(pieces, unframed, scale);
    const bool shut = !outline || outline->gaps.empty();
    if (inner && (inner->passable || (shut && inner->gaps.size() <= 2))) outline = std::move(inner);
  }
  if (outline && !holds_most_ink(*outline, pieces)) outline.reset();
  return outline;
}

std::optional<Cell> middle_room(const Mask& open, const Box& box, Scale scale) {
  // A crossing of two corridors holds a disc 1.4 corridors wide.
  int radius = (3 * scale.corridor + 1) / 4;
  Mask wide = open.shrunk(radius);
  for (; wide.count() > 0; wide = open.shrunk(radius)) {
    const Regions places{wide, Joined::by_corners};
    Box all;
    for (const Region& place : places.all()) all.include(place.box);
    const Box near_middle = Box{box.middle(), box.middle()}.grown(box.longest() / 4);
    if (near_middle.holds(all) && all.grown(radius).holds(box.middle())) {
      const Region& widest = *std::ranges::max_element(places.all(), {}, &Region::area);
      return places.middle_of(widest);
    }
    radius += std::max(1, radius / 4);
  }
  return std::nullopt;
}

}  // namespace mazeway
