#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "maze/mask.hpp"
#include "read/drawing/paper.hpp"

namespace mazeway {

/// Thresholds for `Ink::darker_than`, each of which lets more pass as paper.
namespace threshold {
inline constexpr double strict = 0.14;
inline constexpr double usual = 0.27;
inline constexpr double lenient = 0.4;
inline constexpr double halfway = 0.54;
/// Only to ask whether blur may have shut a corridor.
inline constexpr double loosest = 0.72;
}  // namespace threshold

/// A picture as it would look on white paper in even light. The picture must outlive it.
class Ink {
 public:
  Ink(const Picture& picture, bool invert);

  /// The pixels with more than this share of the darkness of the picture's strong lines. A colour
  /// is as dark as its darkest channel, so yellow is as good a wall as black.
  [[nodiscard]] Mask darker_than(double share) const;
  /// The pixels that are clearly not grey.
  [[nodiscard]] const Mask& coloured() const { return coloured_; }

  [[nodiscard]] Rgb colour(Cell cell) const;
  [[nodiscard]] Rgb original(Cell cell) const {
    return picture_.pixels[static_cast<std::size_t>(cell.row) * picture_.cols + cell.col];
  }

 private:
  const Picture& picture_;
  Balance balance_;
  Lighting lighting_;
  std::vector<std::uint8_t> darkness_;
  Mask coloured_;
  int strong_ = 0;
};

constexpr std::uint8_t least_of(Rgb colour) {
  return std::min(std::min(colour.red, colour.green), colour.blue);
}

/// How far a colour is from grey.
constexpr int chroma_of(Rgb colour) {
  return std::max(std::max(colour.red, colour.green), colour.blue) - least_of(colour);
}

}  // namespace mazeway
