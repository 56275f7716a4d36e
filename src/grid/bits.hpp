#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include <mazeway/grid.hpp>

/// Compiles a function for the baseline processor and again for x86-64-v3 (AVX2, BMI2), and picks
/// one when the program starts. What it calls is inlined, so that it gets the same treatment.
#if defined(__x86_64__) && defined(__gnu_linux__) && !defined(__SANITIZE_THREAD__) && \
    !defined(__clang__)
#define MAZEWAY_DISPATCH __attribute__((flatten, target_clones("arch=x86-64-v3", "default")))
#else
#define MAZEWAY_DISPATCH __attribute__((flatten))
#endif

namespace mazeway {

inline constexpr int word_bits = 64;
inline constexpr Word all_bits = ~Word{0};

constexpr Word bit(int index) { return Word{1} << static_cast<unsigned>(index); }

/// The lowest `count` bits, for a count from 1 to 64.
constexpr Word low_bits(int count) { return all_bits >> static_cast<unsigned>(word_bits - count); }

inline constexpr Word outer_bits = bit(0) | bit(word_bits - 1);

/// The word must not be 0.
constexpr Word highest_bit(Word word) { return bit(word_bits - 1) >> std::countl_zero(word); }
constexpr Word lowest_bit(Word word) { return word & -word; }

/// The bits from `low` to `high`, both included. Each of the two is a single bit.
constexpr Word bits_between(Word low, Word high) { return 2 * high - low; }

using Block = std::array<Word, word_bits>;

/// Swaps the off-diagonal quarters of every square of side 2 × `Side` along a block's diagonal.
template <std::size_t Side>
inline void swap_quarters(Block& block) {
  constexpr Word low_halves = all_bits / (bit(Side) + 1);
  for (std::size_t square = 0; square < block.size(); square += 2 * Side) {
    for (std::size_t i = square; i < square + Side; ++i) {
      const Word differing = ((block[i] >> Side) ^ block[i + Side]) & low_halves;
      block[i] ^= differing << Side;
      block[i + Side] ^= differing;
    }
  }
  if constexpr (Side > 1) swap_quarters<Side / 2>(block);
}

/// Bit `c` of word `r` becomes bit `r` of word `c`.
inline void transpose(Block& block) { swap_quarters<word_bits / 2>(block); }

}  // namespace mazeway
