#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <span>

#include "maze/picture.hpp"

namespace mazeway {

struct PngShape {
  int rows;
  int cols;
  /// 1 for black and white, 4 with a palette, or 24 for `Rgb`.
  int bits;
  std::span<const Rgb> palette{};
};

/// Fills in a row of zeros with pixels, packed from the high bits down. Many threads call it.
using PaintRow = std::function<void(int row, std::span<std::uint8_t> bytes)>;

/// A huge picture is never whole in memory. The bytes do not depend on the number of threads.
void write_png_file(std::ostream& out, const PngShape& shape, const PaintRow& paint);

}  // namespace mazeway
