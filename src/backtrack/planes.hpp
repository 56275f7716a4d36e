#pragma once

// The search's view of a maze: bands of 64 rows, with one word for each column of a band.
// Backtracking prefers up to right and down to left, so it moves in vertical runs, and here a whole
// run lies in one word.

#include <cstddef>

#include "grid/bits.hpp"

namespace mazeway {

inline constexpr Word top_row = bit(0);
inline constexpr Word bottom_row = bit(word_bits - 1);

/// One cell of the bands: a word's index, and the cell's bit in it.
struct Spot {
  std::size_t word;
  Word cell;

  friend auto operator<=>(const Spot&, const Spot&) = default;
};

/// In a plain grid nothing stands between neighbours.
struct NoDoors {
  [[nodiscard]] static Word up(std::size_t /*word*/) { return all_bits; }
  [[nodiscard]] static Word right(std::size_t /*word*/) { return all_bits; }
};

/// In a lattice, the rooms whose upper door is open, and those whose right door is.
struct Doors {
  Word* ups;
  Word* rights;

  [[nodiscard]] Word up(std::size_t word) const { return ups[word]; }
  [[nodiscard]] Word right(std::size_t word) const { return rights[word]; }
};

/// For each direction, the cells of a word that can step that way into a cell of `open`.
/// Only `crosses_up` and `crosses_down` look into other bands.
template <class DoorKind>
struct Ways {
  const Word* open;
  DoorKind doors;

  [[nodiscard]] Word up(std::size_t word) const { return (open[word] << 1U) & doors.up(word); }
  [[nodiscard]] Word down(std::size_t word) const { return (open[word] & doors.up(word)) >> 1U; }
  [[nodiscard]] Word right(std::size_t word) const { return open[word + 1] & doors.right(word); }
  [[nodiscard]] Word left(std::size_t word) const { return open[word - 1] & doors.right(word - 1); }
  [[nodiscard]] Word crosses_up(std::size_t word, std::size_t stride) const {
    return (open[word - stride] >> 63U) & doors.up(word);
  }
  [[nodiscard]] Word crosses_down(std::size_t word, std::size_t stride) const {
    return (open[word + stride] & doors.up(word + stride)) << 63U;
  }
};

}  // namespace mazeway
