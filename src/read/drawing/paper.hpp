#pragma once

// The paper under a drawing: its colour, and the light that falls on it.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "maze/picture.hpp"

namespace mazeway {

/// Factors have eight bits after the point.
constexpr std::uint8_t scaled(std::uint8_t value, std::uint16_t factor) {
  // In this form it is one 16-bit vector instruction.
  const auto wide = static_cast<std::uint16_t>(value << 8U);
  const auto product = static_cast<std::uint16_t>(std::uint32_t{wide} * factor >> 16U);
  return static_cast<std::uint8_t>(product < 255 ? product : 255);
}

/// Makes the paper white and the walls dark.
struct Balance {
  Balance(const Picture& picture, bool invert);

  [[nodiscard]] Rgb operator()(Rgb colour) const {
    const auto balanced = [&](std::uint8_t value, std::size_t channel) -> std::uint8_t {
      return scaled(value ^ flip, factors[channel]) | absent[channel];
    };
    return {balanced(colour.red, 0), balanced(colour.green, 1), balanced(colour.blue, 2)};
  }

  std::uint8_t flip;
  std::array<std::uint16_t, 3> factors{};
  /// 255 for a channel that the paper itself lacks, which so tells nothing.
  std::array<std::uint8_t, 3> absent{};
};

/// For each square of the picture, the factor that undoes the shade on it.
struct Lighting {
  Lighting() = default;
  Lighting(std::span<const std::uint8_t> whiteness, int rows, int cols);

  [[nodiscard]] std::uint16_t factor_at(int row, int col) const {
    return factors[row / side * across + col / side];
  }

  int side = 1;
  int across = 0;
  std::vector<std::uint16_t> factors;
};

}  // namespace mazeway
