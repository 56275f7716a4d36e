#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <mazeway/rules.hpp>

#include "route/index/bit_plane.hpp"
#include "route/index/heading.hpp"
#include "route/index/length.hpp"

namespace mazeway::indexing {

/// A corner, by its number in reading order.
using Node = std::uint32_t;
inline constexpr Node no_node = ~Node{0};

/// A corner, and how far away it is.
struct Reach {
  Length length;
  Node node;
  /// For a corner in sight, its heading from the corner that sees it.
  Heading heading = 0;
};

/// The open cells that touch a wall at a corner, with both cells beside that diagonal open.
BitPlane corners_of(const BitPlane& open);

/// The corners of a map, and which of them see each other.
///
/// The shortest ways between two cells on open ground fill a parallelogram (with four moves, a
/// rectangle). The cells see each other if it holds no wall and no other corner. Between any two
/// connected cells, some shortest path is a string of corners in which each sees the next.
class CornerMap {
 public:
  /// Keeps a reference to `open`.
  CornerMap(const BitPlane& open, const BitPlane& corners, Moves moves);

  [[nodiscard]] Moves moves() const { return moves_; }
  [[nodiscard]] Node size() const { return numbering_.size(); }
  [[nodiscard]] Cell cell(Node node) const { return cells_[node]; }
  /// For an open cell.
  [[nodiscard]] bool is_corner(Spot spot) const { return !plain_[spot]; }
  [[nodiscard]] Node node_at(Spot corner) const { return numbering_[corner]; }
  [[nodiscard]] std::size_t bytes() const;

  /// The turns that a shortest path may make at `node`.
  [[nodiscard]] const Turns& turns(Node node) const;

  /// Whether the way that `direct_way` gives is open.
  [[nodiscard]] bool is_direct(Cell from, Cell to) const;

  /// No cell sees so many corners. The `space` of `look_ahead` must have this size.
  [[nodiscard]] std::size_t most_in_sight() const;
  /// The corners that `node` sees and that come after it.
  [[nodiscard]] std::span<Reach> look_ahead(Node node, std::span<Reach> space) const;

 private:
  friend class Sweep;

  const BitPlane& open_;
  Moves moves_;
  /// The open cells that are not corners, and the same with rows and columns swapped.
  BitPlane plain_;
  BitPlane plain_turned_;
  Numbering numbering_;
  std::vector<Cell> cells_;
  std::vector<bool> row_has_corner_;
  std::vector<bool> column_has_corner_;
};

}  // namespace mazeway::indexing
