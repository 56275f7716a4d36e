#include "route/uniform/marks.hpp"

#include <cstring>

namespace mazeway::flood {
namespace {

/// The marks of eight cells, for each byte of a grid's row.
constexpr auto marks_of = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (std::size_t cells = 0; cells < table.size(); ++cells) {
    for (std::size_t i = 0; i < 8; ++i) table[cells][i] = ((cells >> i) & 1U) != 0 ? fresh : wall;
  }
  return table;
}();

}  // namespace

Marks::Marks(const Grid& grid)
    : grid_(&grid),
      stride_(static_cast<std::size_t>(grid.cols()) + 1),
      bytes_(stride_ * static_cast<std::size_t>(grid.rows() + 2) + 8, wall) {
  for (std::size_t move = 0; move < offsets_.size(); ++move) {
    offsets_[move] = index(offset(static_cast<Move>(move))) - index({0, 0});
  }
  wipe();
}

void Marks::wipe(Cell cell) { bytes_[index(cell)] = grid_->is_open(cell) ? fresh : wall; }

void Marks::wipe() {
  // A row's last eight marks may spill walls into the next row, which is written after it.
  for (int row = 0; row < grid_->rows(); ++row) {
    const std::span<const std::byte> cells = as_bytes(grid_->row(row));
    std::uint8_t* const marks = &bytes_[index({row, 0})];
    for (std::size_t i = 0, count = (stride_ + 6) / 8; i < count; ++i) {
      std::memcpy(marks + 8 * i, &marks_of[static_cast<std::size_t>(cells[i])], 8);
    }
  }
}

void Marks::append_way_home(std::size_t index, std::vector<Run>& runs) const {
  while ((bytes_[index] & at_end) == 0) {
    const std::uint8_t mark = bytes_[index];
    const auto move = static_cast<Move>(mark & move_bits);
    int length = 0;
    for (; bytes_[index] == mark && length < Run::max_length; ++length) {
      index = neighbour(index, move);
    }
    runs.emplace_back(move, length);
  }
}

}  // namespace mazeway::flood
