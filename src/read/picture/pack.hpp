#pragma once

// From a byte a pixel to a bit a pixel.

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "maze/mask.hpp"

namespace mazeway {

/// Eight bytes, the first lowest.
inline Word load_word(const std::uint8_t* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
}

/// Fills each word from the lowest bits of 64 bytes.
inline void pack_flags(const std::uint8_t* flags, std::span<Word> words) {
  for (Word& word : words) {
    Word bits = 0;
    for (unsigned shift = 0; shift < 64; shift += 8, flags += 8) {
      // The product gathers bit 0 of each byte in the top byte, with no carries on the way.
      bits |= ((load_word(flags) & 0x0101010101010101) * 0x0102040810204080 >> 56U) << shift;
    }
    word = bits;
  }
}

/// The pixels whose index in reading order passes `test`.
template <class Test>
Mask mask_where(int rows, int cols, Test test) {
  Mask mask{rows, cols};
  const auto width = static_cast<std::size_t>(cols);
  std::vector<std::uint8_t> flags(Grid::words_for(cols) * 64);
  for (int row = 0; row < rows; ++row) {
    std::uint8_t* __restrict out = flags.data();
    const std::size_t first = static_cast<std::size_t>(row) * width;
    for (std::size_t col = 0; col < width; ++col) out[col] = test(first + col);
    pack_flags(out, mask.row(row));
  }
  return mask;
}

}  // namespace mazeway
