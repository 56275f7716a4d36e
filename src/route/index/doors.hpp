#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "route/index/bit_plane.hpp"
#include "route/index/corner_map.hpp"

namespace mazeway::indexing {

/// Where a route can first turn, as in jump point search. A spine leads out from the end along a
/// diagonal (with four moves, the column), and sends a ray to either side at each step. A *door* is
/// the first cell of a ray beside which a wall has just ended, and so is a corner. A corner on a
/// spine is a door too, and ends it.
///
/// A cell that the end does not reach by a spine and a ray has a shortest path through a door.
class Doors {
 public:
  struct Outlook {
    Cell end;
    std::vector<Reach> doors;
    /// How many cells each spine has, by whether it leads down and whether it leads right.
    std::array<std::array<int, 2>, 2> spines{};
  };

  /// Keeps references to both.
  Doors(const BitPlane& open, const CornerMap& corners);

  /// Fills in the outlook from its `end`.
  void find(Outlook& outlook) const;
  /// Whether a spine and a ray, the way that `direct_way` gives, lead from the end to `cell`.
  [[nodiscard]] bool reaches(const Outlook& outlook, Cell cell) const;

  [[nodiscard]] std::size_t bytes() const;
  /// The most that it takes while it is being made.
  [[nodiscard]] static std::size_t most_bytes(Layout layout);

 private:
  friend class DoorFinder;

  const BitPlane& open_;
  const CornerMap& corners_;
  BitPlane open_turned_;
  /// For the rays of each straight move, the open cells that are not doors. For a vertical move,
  /// rows and columns are swapped.
  std::vector<BitPlane> onward_;
  /// For the same rays, the cells from which they meet a door.
  std::vector<BitPlane> hits_;
  /// The cells that a spine can enter and has nothing to do in. In the order of `spines`, and
  /// laid out so that a word holds 64 steps.
  std::vector<BitPlane> quiet_;
  /// How many steps each corner's spines can take, in the same order.
  std::vector<std::array<int, 4>> spine_steps_;
};

}  // namespace mazeway::indexing
