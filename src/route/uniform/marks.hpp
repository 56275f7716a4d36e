#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>

namespace mazeway::flood {

// A cell's mark. Once reached, it has one side's flag, and `at_end` or the move back towards it.
inline constexpr unsigned fresh = 0;
inline constexpr unsigned move_bits = 7;
inline constexpr unsigned at_end = 8;
inline constexpr std::array<unsigned, 2> side_flags{16, 32};
inline constexpr unsigned wall = 64;

/// A byte for each cell, with walls all round.
class Marks {
 public:
  explicit Marks(const Grid& grid);

  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row + 1) * stride_ +
           static_cast<std::size_t>(cell.col + 1);
  }
  [[nodiscard]] std::size_t neighbour(std::size_t index, Move move) const {
    return index + offsets_[static_cast<std::size_t>(move)];
  }
  [[nodiscard]] std::size_t stride() const { return stride_; }
  [[nodiscard]] std::size_t size() const { return bytes_.size(); }
  [[nodiscard]] std::uint8_t* data() { return bytes_.data(); }
  std::uint8_t& operator[](std::size_t index) { return bytes_[index]; }

  /// Makes one cell, or every cell, fresh or a wall, as the grid says.
  void wipe(Cell cell);
  void wipe();

  /// Appends the moves from a reached cell back to its side's end.
  void append_way_home(std::size_t index, std::vector<Run>& runs) const;

 private:
  const Grid* grid_;
  std::size_t stride_;
  std::array<std::size_t, 8> offsets_{};
  std::vector<std::uint8_t> bytes_;
};

}  // namespace mazeway::flood
