// BMP. Leptonica refuses run lengths and bit fields, which common programs write by default.

#include <array>
#include <bit>
#include <cstdlib>

#include "read/picture/fields.hpp"

namespace mazeway {
namespace {

enum class Packing : std::uint32_t { plain, runs_of_8, runs_of_4, bit_fields };

struct Bmp {
  explicit Bmp(std::string_view bytes);

  /// Where a stored row starts in the picture: most files run from the bottom up.
  [[nodiscard]] std::size_t first_of(std::int64_t line) const {
    return static_cast<std::size_t>((height > 0 ? height - 1 - line : line) * cols);
  }

  Fields file;
  std::uint64_t raster = file.number(10, 4);
  std::uint64_t header_size = file.number(14, 4);
  std::int64_t cols = static_cast<std::int32_t>(file.number(18, 4));
  std::int64_t height = static_cast<std::int32_t>(file.number(22, 4));
  std::int64_t rows = std::abs(height);
  std::uint32_t depth = file.number(28, 2);
  Packing packing = static_cast<Packing>(file.number(30, 4));
  std::array<Rgb, 256> palette{};
  /// Red, green, blue and alpha.
  std::array<std::uint32_t, 4> masks{0xFF0000, 0xFF00, 0xFF, 0};
};

Bmp::Bmp(std::string_view bytes) : file{bytes, "BMP"} {
  if (header_size < 40 || packing > Packing::bit_fields ||
      (depth != 24 && (!std::has_single_bit(depth) || depth > 32))) {
    fail_as_damaged("BMP", "or of a rare kind, which is best saved as PNG");
  }
  check_picture_size(rows, cols);
  if (depth == 16) masks = {0x7C00, 0x3E0, 0x1F, 0};
  if (packing == Packing::bit_fields) {
    for (std::size_t i = 0; i < (header_size >= 56 ? 4 : 3); ++i) {
      masks[i] = file.number(54 + 4 * i, 4);
    }
  }
  for (std::uint64_t i = 0, at = 14 + header_size; i < 256 && at + 4 <= raster; ++i, at += 4) {
    const auto byte = [&](unsigned k) { return static_cast<std::uint8_t>(file.number(at + k)); };
    palette[i] = {byte(2), byte(1), byte(0)};
  }
}

/// The index at a place in a row of 1, 2, 4 or 8 bits a pixel.
std::size_t index_at(std::string_view line, std::uint64_t place, std::uint32_t depth) {
  const std::uint64_t bit = place * depth;
  return static_cast<std::uint8_t>(line[bit / 8] << (bit % 8)) >> (8 - depth);
}

std::uint8_t channel_of(std::uint32_t pixel, std::uint32_t mask) {
  if (mask == 0) return 255;
  const int shift = std::countr_zero(mask);
  const std::uint64_t value = (pixel & mask) >> shift;
  return static_cast<std::uint8_t>(mask >> shift == 255 ? value : value * 255 / (mask >> shift));
}

Decoded decode_rows(const Bmp& bmp) {
  const std::uint64_t row_size = (bmp.cols * bmp.depth + 31) / 32 * 4;
  const std::string_view raster = bmp.file.part(bmp.raster, row_size * bmp.rows);
  Decoded decoded{bmp.rows, bmp.cols};
  for (std::int64_t row = 0; row < bmp.rows; ++row) {
    const Fields line{raster.substr(row * row_size, row_size), "BMP"};
    for (std::int64_t col = 0; col < bmp.cols; ++col) {
      const std::size_t index = bmp.first_of(row) + col;
      if (bmp.depth <= 8) {
        decoded.paint(index, bmp.palette[index_at(line.bytes, col, bmp.depth)]);
        continue;
      }
      const std::uint32_t pixel = line.number(col * (bmp.depth / 8), bmp.depth / 8);
      const auto channel = [&](std::size_t i) { return channel_of(pixel, bmp.masks[i]); };
      decoded.paint(index, {channel(0), channel(1), channel(2)}, channel(3));
    }
  }
  return decoded;
}

Decoded decode_runs(const Bmp& bmp) {
  enum Escape : std::uint32_t { next_row, finish, skip };
  const std::uint32_t depth = bmp.packing == Packing::runs_of_8 ? 8 : 4;
  Decoded decoded{bmp.rows, bmp.cols};
  std::int64_t row = 0;
  std::int64_t col = 0;
  const auto put = [&](std::size_t index) {
    // Some writers encode a row's padding too.
    if (row < bmp.rows && col < bmp.cols)
      decoded.paint(bmp.first_of(row) + col, bmp.palette[index]);
    ++col;
  };
  for (std::uint64_t at = bmp.raster;; at += 2) {
    const std::uint32_t count = bmp.file.number(at);
    const std::uint32_t value = bmp.file.number(at + 1);
    if (count > 0) {
      const std::string_view pair = bmp.file.part(at + 1, 1);
      for (std::uint32_t i = 0; i < count; ++i) put(index_at(pair, i % (8 / depth), depth));
    } else if (value == next_row) {
      ++row;
      col = 0;
    } else if (value == finish) {
      return decoded;
    } else if (value == skip) {
      col += bmp.file.number(at + 2);
      row += bmp.file.number(at + 3);
      at += 2;
    } else {
      const std::string_view literal =
          bmp.file.part(at + 2, std::uint64_t{value * depth + 15} / 16 * 2);
      for (std::uint32_t i = 0; i < value; ++i) put(index_at(literal, i, depth));
      at += literal.size();
    }
  }
}

}  // namespace

Decoded decode_bmp(std::string_view bytes) {
  const Bmp bmp{bytes};
  const bool runs = bmp.packing == Packing::runs_of_8 || bmp.packing == Packing::runs_of_4;
  return runs ? decode_runs(bmp) : decode_rows(bmp);
}

}  // namespace mazeway
