#pragma once

#include <cstddef>
#include <span>

#include <mazeway/grid.hpp>

namespace mazeway {

/// One cell of the bands: a word's index, and the cell's bit in it.
struct Spot {
  std::size_t word;
  Word cell;

  friend auto operator<=>(const Spot&, const Spot&) = default;
};

/// Closes dead ends in words `first` to `last` of one band, for as long as that is cheaper than
/// walking into them. It spares `ends`, which must be sorted, and reads one word past each side.
void fill_dead_ends(Word* words, std::size_t first, std::size_t last, std::span<const Spot> ends);

}  // namespace mazeway
