#include "backtrack/lattice.hpp"

#include "grid/bits.hpp"

namespace mazeway {
namespace {

bool has_walls_at_all_posts(const Grid& grid, Lattice lattice) {
  const Word posts = (all_bits / 3) << static_cast<unsigned>(1 - lattice.origin.col);
  for (int row = 1 - lattice.origin.row; row < grid.rows(); row += 2) {
    Word open = 0;
    for (const Word word : grid.row(row)) open |= word;
    if ((open & posts) != 0) return false;
  }
  return true;
}

}  // namespace

std::optional<Lattice> find_lattice(const Grid& grid) {
  for (const Lattice lattice : {Lattice{{1, 1}}, {{0, 0}}, {{0, 1}}, {{1, 0}}}) {
    if (has_walls_at_all_posts(grid, lattice)) return lattice;
  }
  return std::nullopt;
}

}  // namespace mazeway
