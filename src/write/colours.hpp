#pragma once

#include <cstdint>

#include "maze/picture.hpp"

namespace mazeway {

static_assert(sizeof(Rgb) == 3, "rows of Rgb are written as bytes");

/// From `a` at 0 to `b` at 1.
constexpr Rgb mix(Rgb a, Rgb b, double share) {
  const auto between = [part = static_cast<int>(share * 256)](int low, int high) {
    return static_cast<std::uint8_t>((low * (256 - part) + high * part + 128) / 256);
  };
  return {between(a.red, b.red), between(a.green, b.green), between(a.blue, b.blue)};
}

namespace colour {

inline constexpr Rgb black{0, 0, 0};
inline constexpr Rgb white{255, 255, 255};
/// Walls stand back from an answer. A maze alone has black ones.
inline constexpr Rgb slate{38, 46, 62};
inline constexpr Rgb dearest_terrain{134, 142, 104};

// These three differ in lightness and along the blue-yellow axis, as well as in hue, so they stay
// apart under each kind of colour blindness.
inline constexpr Rgb line{216, 27, 96};
inline constexpr Rgb start{30, 136, 229};
inline constexpr Rgb goal{255, 176, 0};

/// How much of the start's colour tints what it can reach.
inline constexpr double reach_tint = 0.35;
/// How much of its mark's colour a ring has. Walls show through the rest.
inline constexpr double ring_tint = 0.6;

}  // namespace colour
}  // namespace mazeway
