#include "read/drawing/ink.hpp"

#include "grid/bits.hpp"
#include "read/drawing/histogram.hpp"
#include "read/picture/pack.hpp"

namespace mazeway {
namespace {

/// Anything fainter is the grain of the paper, or of the compression.
constexpr int faintest = 24;
constexpr int least_chroma = 56;

MAZEWAY_DISPATCH void examine(std::span<const Rgb> pixels, Balance balance,
                              std::uint8_t* __restrict whiteness,
                              std::uint8_t* __restrict coloured) {
  for (const Rgb& pixel : pixels) {
    const Rgb balanced = balance(pixel);
    *whiteness++ = least_of(balanced);
    *coloured++ = static_cast<std::uint8_t>(chroma_of(balanced)) >= least_chroma;
  }
}

MAZEWAY_DISPATCH void whiteness_to_darkness(std::span<std::uint8_t> values, std::uint16_t factor) {
  for (std::uint8_t& value : values) value = 255 - scaled(value, factor);
}

}  // namespace

Ink::Ink(const Picture& picture, bool invert)
    : picture_(picture),
      balance_(picture, invert),
      darkness_(picture.pixels.size()),
      coloured_(picture.rows, picture.cols) {
  const auto cols = static_cast<std::size_t>(picture.cols);
  std::vector<std::uint8_t> flags(coloured_.row(0).size() * word_bits);
  for (int row = 0; row < picture.rows; ++row) {
    examine(std::span{picture.pixels}.subspan(row * cols, cols), balance_, &darkness_[row * cols],
            flags.data());
    pack_flags(flags.data(), coloured_.row(row));
  }
  lighting_ = {darkness_, picture.rows, picture.cols};
  std::uint8_t* next = darkness_.data();
  for (int row = 0; row < picture.rows; ++row) {
    for (int col = 0; col < picture.cols; col += lighting_.side) {
      const auto count = static_cast<std::size_t>(std::min(lighting_.side, picture.cols - col));
      whiteness_to_darkness({next, count}, lighting_.factor_at(row, col));
      next += count;
    }
  }
  // Marks can hold more ink than hairline walls do, so grey lines set the standard if there are
  // any.
  Histogram lines;
  Histogram grey_lines;
  for_sample(darkness_.size(), [&](std::size_t index) {
    if (darkness_[index] <= faintest) return;
    lines.add(darkness_[index]);
    if (chroma_of(balance_(picture.pixels[index])) < least_chroma) grey_lines.add(darkness_[index]);
  });
  const int grey = grey_lines.quantile(0.9);
  strong_ = grey >= 96 ? grey : lines.quantile(0.9);
}

Mask Ink::darker_than(double share) const {
  const auto level = static_cast<std::uint8_t>(std::max<double>(faintest, share * strong_));
  return mask_where(
      picture_.rows, picture_.cols,
      [level, values = darkness_.data()](std::size_t index) { return values[index] > level; });
}

Rgb Ink::colour(Cell cell) const {
  const Rgb balanced = balance_(original(cell));
  const std::uint16_t factor = lighting_.factor_at(cell.row, cell.col);
  return {scaled(balanced.red, factor), scaled(balanced.green, factor),
          scaled(balanced.blue, factor)};
}

}  // namespace mazeway
