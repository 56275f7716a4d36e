#include "route/index/corner_map.hpp"

#include <span>

#include "route/index/run_list.hpp"

namespace mazeway::indexing {
namespace {

BitPlane without(BitPlane plane, const BitPlane& unwanted) {
  for (Spot index = 0; index < static_cast<Spot>(plane.words()); ++index) {
    plane.word(index) &= ~unwanted.word(index);
  }
  return plane;
}

/// With eight moves, for each set of open diagonal neighbours; and last, with four moves.
constexpr auto all_turns = [] {
  std::array<Turns, 17> table{};
  for (unsigned open = 0; open < 16; ++open) table[open] = taut_turns(Moves::eight, open);
  table.back() = taut_turns(Moves::four, 0);
  return table;
}();

}  // namespace

BitPlane corners_of(const BitPlane& open) {
  BitPlane corners{Layout{open}};
  for (Spot index = open.word_of(0); index < open.word_of(open.rows()); ++index) {
    const auto towards = [&](Spot next) {
      return open.word(next) &
             ((open.lefts(index) & ~open.lefts(next)) | (open.rights(index) & ~open.rights(next)));
    };
    corners.word(index) =
        open.word(index) & (towards(index - open.row_words()) | towards(index + open.row_words()));
  }
  return corners;
}

/// Finds the corners that one cell sees. It walks out along a spine (a diagonal, or with four
/// moves the column) and scans a rib to either side at each step. A rib ends at the first wall or
/// corner, which hides all that lies beyond it on later ribs.
class CornerMap::Sweep {
 public:
  Sweep(const CornerMap& map, Cell cell, std::vector<Reach>& seen)
      : map_(map),
        seen_(seen),
        origin_{map.plain_.spot(cell), map.plain_turned_.spot({cell.col, cell.row}), 0} {
    seen.clear();
  }

  [[gnu::flatten]] void look(bool behind) {
    int right = Grid::max_side;
    int left = Grid::max_side;
    rib<0, 1>(origin_, {}, right);
    if (behind) {
      rib<0, -1>(origin_, {}, left);
      fan<-1>(left, right);
    } else {
      left = map_.plain_.streak(origin_.spot, -1, left);
    }
    fan<1>(left, right);
  }

 private:
  /// A cell of a spine: where it is in each plane, and how far from the origin.
  struct Joint {
    Spot spot;
    Spot turned;
    Length length;
  };

  /// `spot` is not plain, so it is a corner if it is open. It lies towards `bearing`.
  void note(Spot spot, Length length, Cell bearing) {
    if (!map_.open_[spot]) return;
    seen_.push_back({length, map_.numbering_[spot], turned_round(heading_of(bearing))});
  }

  /// Scans from `joint`, which lies towards `spine`, for no more than `room` cells.
  template <int Down, int Right>
  void rib(const Joint& joint, Cell spine, int& room) {
    const int plain_cells = Down == 0 ? map_.plain_.streak(joint.spot, Right, room)
                                      : map_.plain_turned_.streak(joint.turned, Down, room);
    if (plain_cells >= room) return;
    room = plain_cells;
    note(joint.spot + (room + 1) * map_.plain_.step({Down, Right}),
         joint.length + static_cast<Length>(room + 1) * straight_step, spine + Cell{Down, Right});
  }

  /// All the rows below the origin if `Down` is 1, or above it if -1.
  template <int Down>
  void fan(int left, int right) {
    int column = Grid::max_side;
    rib<Down, 0>(origin_, {}, column);
    if (map_.moves_ == Moves::eight) {
      diagonal_spine<Down, -1>(left, column);
      diagonal_spine<Down, 1>(right, column);
      return;
    }
    for (Joint joint = origin_; column > 0 && left + right > 0; --column) {
      joint.spot += Down * map_.plain_.stride();
      joint.length += straight_step;
      rib<0, -1>(joint, {Down, 0}, left);
      rib<0, 1>(joint, {Down, 0}, right);
    }
  }

  template <int Down, int Right>
  void diagonal_spine(int row_room, int column_room) {
    const Spot down = Down * map_.plain_.stride();
    const Spot turned_step = Right * map_.plain_turned_.stride() + Down;
    for (Joint joint = origin_; map_.open_[joint.spot + down] & map_.open_[joint.spot + Right];) {
      joint = {joint.spot + down + Right, joint.turned + turned_step, joint.length + diagonal_step};
      if (!map_.plain_[joint.spot]) return note(joint.spot, joint.length, {Down, Right});
      rib<0, Right>(joint, {Down, Right}, row_room);
      rib<Down, 0>(joint, {Down, Right}, column_room);
    }
  }

  const CornerMap& map_;
  std::vector<Reach>& seen_;
  Joint origin_;
};

CornerMap::CornerMap(const BitPlane& open, const BitPlane& corners, Moves moves)
    : open_(open),
      moves_(moves),
      plain_(without(open, corners)),
      plain_turned_(plain_.transposed()),
      numbering_(corners) {
  cells_.reserve(size());
  for (Spot index = open.word_of(0); index < open.word_of(open.rows()); ++index) {
    for_each_spot(index, corners.word(index), [&](Spot at) { cells_.push_back(open.cell(at)); });
  }
}

std::size_t CornerMap::bytes() const {
  return plain_.bytes() + plain_turned_.bytes() + numbering_.bytes() +
         std::span{cells_}.size_bytes();
}

const Turns& CornerMap::turns(Node node) const {
  if (moves_ == Moves::four) return all_turns.back();
  unsigned open_diagonals = 0;
  for (unsigned i = 0; i < 4; ++i) {
    const Cell diagonal = cells_[node] + offset(static_cast<Move>(4 + i));
    open_diagonals |= unsigned{open_[open_.spot(diagonal)]} << i;
  }
  return all_turns[open_diagonals];
}

bool CornerMap::is_direct(Cell from, Cell to) const {
  Spot spot = open_.spot(from);
  for (const Leg leg : legs_between(moves_, from, to)) {
    const Spot down = offset(leg.move).row * open_.stride();
    const Spot right = offset(leg.move).col;
    for (int i = 0; i < leg.count; ++i, spot += down + right) {
      if (!(open_[spot + down] & open_[spot + right] & open_[spot + down + right])) return false;
    }
  }
  return true;
}

void CornerMap::look_ahead(Node node, std::vector<Reach>& seen) const {
  Sweep{*this, cells_[node], seen}.look(false);
}

void CornerMap::look_around(Cell cell, std::vector<Reach>& seen) const {
  const Spot spot = plain_.spot(cell);
  if (plain_[spot]) {
    Sweep{*this, cell, seen}.look(true);
  } else {
    seen.assign(1, {0, numbering_[spot]});
  }
}

}  // namespace mazeway::indexing
