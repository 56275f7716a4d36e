// Finds the corners that a corner sees. A sweep walks out along a spine (a diagonal, or with four
// moves the column) and scans a rib to either side at each step. A rib ends at the first wall or
// corner, which hides all that lies as far out on later ribs.
#include <algorithm>

#include "route/index/corner_map.hpp"

namespace mazeway::indexing {

class Sweep {
 public:
  Sweep(const CornerMap& map, Cell cell, Reach* seen)
      : map_(map),
        seen_(seen),
        origin_{map.plain_.spot(cell), map.plain_turned_.spot({cell.col, cell.row}), 0, cell} {}

  /// Leaves out the corners that come before the origin. Returns the list's end.
  Reach* look() {
    const int right = ray<0, 1>();
    const int left = 1 + streak<0, -1>(origin_, 1, Grid::max_side);
    const int column = ray<1, 0>();
    if (map_.moves_ == Moves::eight) {
      diagonal_spine<-1>(left, column);
      diagonal_spine<1>(right, column);
    } else {
      upright_spine(left, right, column);
    }
    return seen_;
  }

 private:
  static constexpr int long_rib = 256;

  /// A cell of a spine: where it is in each plane, and how far from the origin.
  struct Joint {
    Spot spot;
    Spot turned;
    Length length;
    Cell cell;
  };

  /// The plain cells in a line, from the one that is `skip` steps from `joint` on.
  template <int Down, int Right>
  [[nodiscard]] int streak(const Joint& joint, int skip, int enough) const {
    return Down == 0 ? map_.plain_.streak(joint.spot + Spot{skip} * Right, Right, enough)
                     : map_.plain_turned_.streak(joint.turned + Spot{skip} * Down, Down, enough);
  }

  /// In the joint's row if `Down` is 0, and otherwise in its column.
  template <int Down>
  [[nodiscard]] bool has_corner(const Joint& joint) const {
    return Down == 0 ? map_.row_has_corner_[static_cast<std::size_t>(joint.cell.row)]
                     : map_.column_has_corner_[static_cast<std::size_t>(joint.cell.col)];
  }

  /// The cell `steps` from `joint` is not plain, so it is a corner if it is open. `spine` is the
  /// step that led to the joint.
  template <int Down, int Right>
  void note(const Joint& joint, int steps, Cell spine) {
    const Spot spot = joint.spot + steps * map_.plain_.step({Down, Right});
    if (!map_.open_[spot]) return;
    *seen_++ = {joint.length + static_cast<Length>(steps) * straight_step, map_.numbering_[spot],
                heading_of(spine + Cell{Down, Right})};
  }

  /// Returns the steps from the origin to the first wall or corner.
  template <int Down, int Right>
  int ray() {
    const int steps = 1 + streak<Down, Right>(origin_, 1, Grid::max_side);
    note<Down, Right>(origin_, steps, {});
    return steps;
  }

  /// Cells are hidden from `shade` steps on. Returns the steps to the rib's end, or enough of them.
  template <int Down, int Right>
  int rib(const Joint& joint, Cell spine, int& shade) {
    int steps = streak<Down, Right>(joint, 0, std::min(shade, long_rib));
    if (steps >= long_rib && steps < shade) {
      // A wall that hides anything has a corner that hides as much, so a long rib may be skipped.
      if (!has_corner<Down>(joint)) return steps;
      steps += streak<Down, Right>(joint, steps, shade - steps);
    }
    if (steps < shade && steps > 0) {
      shade = steps;
      note<Down, Right>(joint, steps, spine);
    }
    return steps;
  }

  void upright_spine(int left, int right, int column) {
    for (Joint joint = origin_; --column > 0 && std::max(left, right) > 1;) {
      joint.spot += map_.plain_.stride();
      joint.length += straight_step;
      ++joint.cell.row;
      rib<0, -1>(joint, {1, 0}, left);
      rib<0, 1>(joint, {1, 0}, right);
    }
  }

  template <int Right>
  void diagonal_spine(int row_shade, int column_shade) {
    const Spot down = map_.plain_.stride();
    const Spot turned_step = Right * map_.plain_turned_.stride() + 1;
    Joint joint = origin_;
    // A diagonal move needs both cells beside it. They are open if both ribs are longer than 1.
    for (int shorter_rib = std::min(row_shade, column_shade);
         shorter_rib > 1 || (map_.open_[joint.spot + down] && map_.open_[joint.spot + Right]);) {
      joint = {joint.spot + down + Right, joint.turned + turned_step, joint.length + diagonal_step,
               joint.cell + Cell{1, Right}};
      shorter_rib = rib<0, Right>(joint, {1, Right}, row_shade);
      if (shorter_rib == 0) return note<1, Right>(joint, 0, {});
      shorter_rib = std::min(shorter_rib, rib<1, 0>(joint, {1, Right}, column_shade));
    }
  }

  const CornerMap& map_;
  Reach* seen_;
  Joint origin_;
};

namespace {

MAZEWAY_DISPATCH Reach* sweep(const CornerMap& map, Cell cell, Reach* seen) {
  return Sweep{map, cell, seen}.look();
}

}  // namespace

std::size_t CornerMap::most_in_sight() const {
  // Each eighth of the view has at most one corner for each row, and for each column.
  return 8 * static_cast<std::size_t>(std::min(open_.rows(), open_.cols()) + 1);
}

std::span<Reach> CornerMap::look_ahead(Node node, std::span<Reach> space) const {
  return {space.data(), sweep(*this, cells_[node], space.data())};
}

}  // namespace mazeway::indexing
