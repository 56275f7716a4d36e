#pragma once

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

// These take a word that is not 0. Unlike <bit>'s, the builtins then compile to one instruction.
constexpr int index_of(Word word) { return __builtin_ctzll(word); }
constexpr Word highest_bit(Word word) { return bit(word_bits - 1) >> __builtin_clzll(word); }
constexpr Word lowest_bit(Word word) { return word & -word; }

/// The bits from `low` to `high`, both included. Each of the two is a single bit.
constexpr Word bits_between(Word low, Word high) { return 2 * high - low; }

}  // namespace mazeway
