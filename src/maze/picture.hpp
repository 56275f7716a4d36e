#pragma once

#include <cstdint>
#include <vector>

#include "maze/mask.hpp"

namespace mazeway {

struct Rgb {
  std::uint8_t red;
  std::uint8_t green;
  std::uint8_t blue;
};

/// What lies round a drawn maze.
struct Outside {
  /// The bare paper, which the grid closes. It may be of no size.
  Mask margin{};
  /// The middle of each gap in the outer wall.
  std::vector<Cell> gaps{};
};

/// The picture that a maze was read from, upright and on white paper, with a pixel for each cell of
/// the grid. A maze has none where its grid says it all: black walls on white.
struct Picture {
  int rows = 0;
  int cols = 0;
  /// In reading order.
  std::vector<Rgb> pixels;
  Outside outside{};
};

}  // namespace mazeway
