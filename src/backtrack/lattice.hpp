#pragma once

#include <optional>

#include <mazeway/grid.hpp>

namespace mazeway {

/// The shape of most drawn and generated mazes: rooms on every other row and column, doors between
/// them, and always a wall where four doors meet. A search can then go from room to room.
struct Lattice {
  /// The first room: 0 or 1 each way.
  Cell origin;

  [[nodiscard]] bool is_room(Cell cell) const {
    return (((cell.row ^ origin.row) | (cell.col ^ origin.col)) & 1) == 0;
  }
  /// Counts a room among the rooms.
  [[nodiscard]] static Cell number(Cell room) { return {room.row / 2, room.col / 2}; }
};

std::optional<Lattice> find_lattice(const Grid& grid);

}  // namespace mazeway
