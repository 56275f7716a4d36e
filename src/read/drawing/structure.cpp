#include "read/drawing/structure.hpp"

namespace mazeway {
namespace {

bool is_flat(const Region& piece) {
  return 4 * std::min(piece.box.rows(), piece.box.cols()) < piece.box.longest();
}

/// Whether nothing branches off it.
bool is_plain(const Region& piece) { return 2 * piece.runs <= 5 * std::int64_t{piece.box.rows()}; }

/// For each piece, whether it may be no part of the maze. A caption or a rule is long and flat.
/// A blot or a frame has no branches, and is solid or reaches past the most intricate other piece
/// on all sides, or on three if it is thin.
std::vector<bool> find_extras(const Regions& regions, Scale scale) {
  const std::span pieces = regions.all();
  std::vector<bool> extras(pieces.size());
  if (pieces.size() < 2) return extras;
  const std::array leading = regions.two_greatest(&Region::runs);
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Box& box = pieces[i].box;
    const Box other = leading[leading[0].top == pieces[i].top ? 1 : 0].box.grown(scale.wall);
    const int sides = int{box.first.row < other.first.row} + int{box.first.col < other.first.col} +
                      int{box.last.row > other.last.row} + int{box.last.col > other.last.col};
    const bool frame = sides == 4 || (sides == 3 && 8 * pieces[i].area < box.area());
    extras[i] =
        is_flat(pieces[i]) || (is_plain(pieces[i]) && (frame || 2 * pieces[i].area > box.area()));
  }
  return extras;
}

}  // namespace

Structure structure_of(const Regions& pieces, Scale scale, Extras extras, std::optional<Cell> end) {
  const std::span all = pieces.all();
  Structure structure{std::vector<bool>(all.size()), {}};
  const std::vector<bool> left_out =
      extras == Extras::kept ? structure.pieces : find_extras(pieces, scale);
  const auto weight = [&](const Region& piece) {
    return left_out[pieces.index_of(piece)] ? 0 : piece.runs;
  };
  const auto take = [&](const Region& piece) {
    structure.pieces[pieces.index_of(piece)] = true;
    structure.box.include(piece.box);
    structure.runs += piece.runs;
  };
  const auto take_all = [&](auto belongs) {
    const std::int64_t before = structure.runs;
    for (const Region& piece : all) {
      if (!structure.pieces[pieces.index_of(piece)] && weight(piece) > 0 && belongs(piece)) {
        take(piece);
      }
    }
    return structure.runs > before;
  };
  const auto main = std::ranges::max_element(all, {}, [&](const Region& piece) {
    return weight(piece) * (end && piece.box.grown(2 * scale.corridor).holds(*end) ? 4 : 1);
  });
  if (main == all.end() || weight(*main) == 0) return structure;
  take(*main);
  structure.main = main->box;
  const auto is_near = [&](const Region& piece) {
    return 4 * piece.box.longest() >= main->box.longest() &&
           structure.box.grown(2 * scale.corridor).overlaps(piece.box);
  };
  // Each round reaches a quarter of the main piece further, or more.
  for (int round = 0; round < 8; ++round) {
    if (!take_all(is_near)) break;
  }
  const Box around = structure.box.grown(scale.wall);
  take_all([&](const Region& piece) {
    return piece.box.longest() >= 2 * scale.corridor && around.holds(piece.box);
  });
  return structure;
}

Box page_of(const Mask& ink) {
  const Box whole{{0, 0}, {ink.rows() - 1, ink.cols() - 1}};
  const Regions pieces{ink, Regions::Joined::by_corners};
  if (pieces.all().size() < 2) return whole;
  const Region& outer = *std::ranges::max_element(
      pieces.all(), {}, [](const Region& piece) { return piece.box.area(); });
  const Mask frame = pieces.where([&](const Region& piece) { return &piece == &outer; });
  const Regions holes{~frame, Regions::Joined::by_sides};
  const Region* hole = holes.at(outer.box.middle());
  if (hole == nullptr || !outer.box.holds(hole->box.grown(1))) return whole;
  // The frame's rim may be blurred.
  const Box page = hole->box.grown(-2);
  Box drawn;
  for (const Region& piece : pieces.all()) {
    if (page.holds(piece.box)) drawn.include(piece.box);
  }
  if (!page.holds(drawn) || within(page, frame).count() > 0) return whole;
  const int corridor = measure(within(page, ink)).corridor;
  const int margin = 2 + (page.rows() - drawn.rows() + page.cols() - drawn.cols()) / 4;
  // A few obstacles in a room are no maze.
  const bool is_maze = 2 * drawn.longest() >= page.longest() && drawn.longest() >= 4 * corridor;
  return is_maze && 4 * margin > 5 * corridor + 4 ? page : whole;
}

bool is_the_subject(const Mask& inside, const Box& box, const Regions& pieces, bool chosen) {
  std::int64_t within = 0;
  for (const Region& piece : pieces.all()) within += inside.has(piece.top) ? piece.runs : 0;
  std::int64_t outside = 0;
  for (const Region& piece : pieces.all()) {
    if (inside.has(piece.top)) continue;
    const bool rival =
        4 * piece.runs >= within && !is_plain(piece) && !is_flat(piece) && !piece.box.overlaps(box);
    if (rival && !chosen) return false;
    if (!rival) outside += piece.runs;
  }
  return outside <= 2 * within;
}

}  // namespace mazeway
