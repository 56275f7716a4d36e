#include "route/index/doors.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "route/direct.hpp"

namespace mazeway::indexing {
namespace {

constexpr std::size_t side_of(int way) { return way > 0 ? 1 : 0; }

constexpr std::size_t number_of(Cell step) {
  return static_cast<std::size_t>(move_towards({}, step));
}

/// For rays that lead down if `way` is 1, or up if -1: the cells that they pass, and the cells from
/// which they meet a door. Each row follows from the one ahead of it.
std::pair<BitPlane, BitPlane> upright_rays(const BitPlane& open, int way) {
  BitPlane onward{Layout{open}};
  BitPlane hits{Layout{open}};
  const Spot ahead = way * open.row_words();
  for (int done = 0; done < open.rows(); ++done) {
    const int row = way > 0 ? open.rows() - 1 - done : done;
    for (Spot index = open.word_of(row); index < open.word_of(row + 1); ++index) {
      const Word wall_ends = (open.lefts(index) & ~open.lefts(index - ahead)) |
                             (open.rights(index) & ~open.rights(index - ahead));
      onward.word(index) = open.word(index) & ~(wall_ends & open.word(index - ahead));
      hits.word(index) =
          open.word(index + ahead) & (~onward.word(index + ahead) | hits.word(index + ahead));
    }
  }
  return {std::move(onward), std::move(hits)};
}

bool can_enter(const BitPlane& open, Spot spot, Cell step) {
  return open[spot] && open[spot - step.row * open.stride()] && open[spot - step.col];
}

/// A spine that meets a corner goes on as that one's does, so those further along come first.
void measure_spines(const BitPlane& open, const CornerMap& corners, Cell step, std::size_t quarter,
                    std::vector<std::array<int, 4>>& steps) {
  for (Node done = 0; done < corners.size(); ++done) {
    const Node node = step.row > 0 ? corners.size() - 1 - done : done;
    int& count = steps[node][quarter];
    for (Spot spot = open.spot(corners.cell(node));
         can_enter(open, spot += open.step(step), step);) {
      ++count;
      if (!corners.is_corner(spot)) continue;
      count += steps[corners.node_at(spot)][quarter];
      break;
    }
  }
}

/// How far a row is moved to the right, so that within a band of 64 rows a spine stays in a column.
constexpr int slant(int row, Cell step) {
  const int lean = step.row * step.col;
  return lean == 0 ? 0 : (lean > 0 ? ~row : row) & (word_bits - 1);
}

/// The plane with each row moved by its slant, and then rows and columns swapped.
BitPlane along_spines(const BitPlane& plane, Cell step) {
  BitPlane slanted{Layout{plane.rows(), plane.cols() + word_bits}};
  for (int row = 0; row < plane.rows(); ++row) {
    const int shift = slant(row, step);
    for (Spot i = 0; i < plane.row_words(); ++i) {
      const Word word = plane.word(plane.word_of(row) + i);
      slanted.word(slanted.word_of(row) + i) |= word << shift;
      slanted.word(slanted.word_of(row) + i + 1) = word >> 1U >> (word_bits - 1 - shift);
    }
  }
  return slanted.transposed();
}

/// How many cells of a spine are quiet from `cell` on, as far as the band's edge.
int quiet_cells(const BitPlane& quiet, Cell cell, Cell step) {
  const Word word = quiet.word(quiet.spot({cell.col + slant(cell.row, step), cell.row}) >> 6);
  return step.row > 0 ? std::countr_one(word >> (cell.row & 63))
                      : std::countl_one(word << (~cell.row & 63));
}

}  // namespace

Doors::Doors(const BitPlane& open, const CornerMap& corners)
    : open_(open),
      corners_(corners),
      open_turned_(open.transposed()),
      spine_steps_(corners.size()) {
  const bool diagonal = corners.moves() == Moves::eight;
  for (const Move move : straight_moves) {
    const Cell step = offset(move);
    auto [onward, hits] = upright_rays(step.col == 0 ? open : open_turned_, step.row + step.col);
    onward_.push_back(onward.transposed());
    hits_.push_back(step.col == 0 ? std::move(hits) : hits.transposed());
  }
  for (const Cell step : {Cell{-1, -1}, Cell{-1, 1}, Cell{1, -1}, Cell{1, 1}}) {
    const BitPlane& one = hits_[number_of({0, step.col})];
    const BitPlane& two = hits_[number_of(diagonal ? Cell{step.row, 0} : Cell{0, -step.col})];
    BitPlane quiet = open;
    for (Spot index = open.word_of(0); index < open.word_of(open.rows()); ++index) {
      quiet.word(index) &= ~(one.word(index) | two.word(index));
      if (!diagonal) continue;
      quiet.word(index) &= open.word(index - step.row * open.row_words()) &
                           (step.col > 0 ? open.lefts(index) : open.rights(index));
    }
    const Cell along{step.row, diagonal ? step.col : 0};
    measure_spines(open, corners, along, quiet_.size(), spine_steps_);
    quiet_.push_back(along_spines(quiet, along));
  }
}

class DoorFinder {
 public:
  DoorFinder(const Doors& map, Doors::Outlook& outlook) : map_(map), outlook_(outlook) {}

  void look() {
    const Cell end = outlook_.end;
    outlook_.spines = {};
    if (stops_at_corner(map_.open_.spot(end), 0)) return;
    ray<0, -1>(end, 0);
    ray<0, 1>(end, 0);
    if (map_.corners_.moves() == Moves::four) {
      outlook_.spines[0].fill(spine<-1, 0>());
      outlook_.spines[1].fill(spine<1, 0>());
      return;
    }
    ray<-1, 0>(end, 0);
    ray<1, 0>(end, 0);
    outlook_.spines = {{{spine<-1, -1>(), spine<-1, 1>()}, {spine<1, -1>(), spine<1, 1>()}}};
  }

 private:
  /// A door's own spine runs beside the end's, `distance` cells away and as far as step `until`.
  /// Whatever a ray finds beyond it is as near by way of that door.
  struct Shade {
    int distance = 0;
    int until = 0;
  };

  void add_door(Spot spot, Length length) {
    outlook_.doors.push_back({length, map_.corners_.node_at(spot)});
  }

  bool stops_at_corner(Spot spot, Length length) {
    if (!map_.corners_.is_corner(spot)) return false;
    add_door(spot, length);
    return true;
  }

  /// Adds the ray's door if it is less than `limit` steps away, and returns those steps, or else 0.
  template <int Down, int Right>
  int ray(Cell from, Length length, int limit = Grid::max_side) {
    constexpr Cell step{Down, Right};
    if (!map_.hits_[number_of(step)][map_.open_.spot(from)]) return 0;
    const BitPlane& onward = map_.onward_[number_of(step)];
    const Spot first = onward.spot(Down == 0 ? from : Cell{from.col, from.row}) + Down + Right;
    const int steps = 1 + onward.streak(first, Down + Right, limit);
    if (steps >= limit) return 0;
    add_door(map_.open_.spot(from + step * steps),
             length + static_cast<Length>(steps) * straight_step);
    return steps;
  }

  /// Returns how many cells it has, the end included.
  template <int Down, int Right>
  int spine() {
    constexpr Cell step{Down, Right};
    constexpr Cell one{0, Right == 0 ? -1 : Right};
    constexpr Cell two = Right == 0 ? Cell{0, 1} : Cell{Down, 0};
    constexpr std::size_t quarter = 2 * side_of(Down) + side_of(Right);
    const BitPlane& open = map_.open_;
    std::array<Shade, 2> shades{};
    for (int steps = 1;; ++steps) {
      steps += quiet_cells(map_.quiet_[quarter], outlook_.end + step * steps, step);
      const Cell here = outlook_.end + step * steps;
      const Spot spot = open.spot(here);
      if (!can_enter(open, spot, step)) return steps;
      const Length length =
          static_cast<Length>(steps) * (Right == 0 ? straight_step : diagonal_step);
      if (stops_at_corner(spot, length)) return steps + 1;
      const auto limit = [&](Shade shade) {
        return steps <= shade.until ? shade.distance : Grid::max_side;
      };
      const auto cast = [&](Shade& shade, int distance) {
        if (distance == 0) return;
        shade = {distance, steps + map_.spine_steps_[outlook_.doors.back().node][quarter]};
      };
      cast(shades[0], ray<one.row, one.col>(here, length, limit(shades[0])));
      cast(shades[1], ray<two.row, two.col>(here, length, limit(shades[1])));
    }
  }

  const Doors& map_;
  Doors::Outlook& outlook_;
};

namespace {

MAZEWAY_DISPATCH void look(const Doors& map, Doors::Outlook& outlook) {
  DoorFinder{map, outlook}.look();
}

}  // namespace

void Doors::find(Outlook& outlook) const {
  // No corner is found twice, so `look` will not allocate, and cannot throw.
  outlook.doors.reserve(corners_.size());
  outlook.doors.clear();
  look(*this, outlook);
}

bool Doors::reaches(const Outlook& outlook, Cell cell) const {
  const Cell shift = cell - outlook.end;
  const auto [spine, ray] = direct_way(corners_.moves(), outlook.end, cell);
  if (spine.count >= outlook.spines[side_of(shift.row)][side_of(shift.col)]) return false;
  // The ray is followed backwards, from `cell`.
  const Cell back = offset(opposite(ray.move));
  const BitPlane& plane = back.col == 0 ? open_turned_ : open_;
  const Spot from = plane.spot(back.col == 0 ? Cell{cell.col, cell.row} : cell);
  return plane.streak(from, back.row + back.col, ray.count) >= ray.count;
}

std::size_t Doors::bytes() const {
  std::size_t total = open_turned_.bytes() + std::span{spine_steps_}.size_bytes();
  for (const std::vector<BitPlane>* planes : {&onward_, &hits_, &quiet_}) {
    for (const BitPlane& plane : *planes) total += plane.bytes();
  }
  return total;
}

std::size_t Doors::most_bytes(Layout layout) {
  const int wide = layout.cols() + word_bits;
  return sizeof(Word) *
         (8 * Layout{layout.rows(), wide}.words() + 7 * Layout{wide, layout.rows()}.words());
}

}  // namespace mazeway::indexing
