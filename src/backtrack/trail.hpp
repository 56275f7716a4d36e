#pragma once

#include <cstdint>
#include <span>

#include <mazeway/path.hpp>

namespace mazeway {

/// An entry of the search's stack: a vertical run inside one word of the bands, and the move that
/// leaves the word. The run ends where the next leg begins.
class Leg {
 public:
  Leg() = default;
  /// `fork` is false only if no cell of the run had another way on.
  Leg(int row, Move exit, bool fork)
      : bits_(static_cast<std::uint16_t>(row * 8 + static_cast<int>(exit) * 2 + int{fork})) {}

  /// The row of its band at which the run begins.
  [[nodiscard]] int row() const { return bits_ / 8; }
  [[nodiscard]] Move exit() const { return static_cast<Move>(bits_ / 2 % 4); }
  [[nodiscard]] bool fork() const { return bits_ % 2 != 0; }

  /// The row at which the run ends, if the next leg begins at `next_row`.
  [[nodiscard]] int last_row(int next_row) const {
    // Leaving by the top or the bottom leads to the opposite edge of another band.
    return next_row ^ (static_cast<int>(exit()) % 2 == 0 ? 63 : 0);
  }

 private:
  std::uint16_t bits_;
};

/// The path along `legs`, the last of which only gives the row of its first cell, and then
/// `final_rows` down (or up, if negative).
Path path_along(Cell start, std::span<const Leg> legs, int final_rows);

}  // namespace mazeway
