// A PNG's rows to a picture, or straight to a grid's words.

#include <algorithm>

#include "grid/bits.hpp"
#include "read/picture/decode.hpp"
#include "read/picture/pack.hpp"
#include "read/picture/png_rows.hpp"
#include "read/picture/tags.hpp"

namespace mazeway {
namespace {

using Layout = PngRows::Layout;
using Row = PngRows::Row;

/// A shade is `black`, `white`, or any other value for any other colour.
using Shade = std::uint8_t;
using Shades = std::array<Shade, 256>;
constexpr Shade black = 0;
constexpr Shade white = 255;
constexpr Shade other = 1;

constexpr Shade shade_of(Shade red, Shade green, Shade blue, Shade alpha) {
  const Shade grey = ((red ^ green) | (red ^ blue)) == 0 ? red : other;
  const Shade seen = alpha == 255 || grey == white ? grey : other;
  return alpha == 0 ? white : seen;
}

MAZEWAY_DISPATCH void find_shades(Layout layout, const std::uint8_t* __restrict in,
                                  const Shades& palette, std::size_t count, Shade* __restrict out) {
  const auto each = [&](auto shade) {
    for (std::size_t i = 0; i < count; ++i) out[i] = shade(i);
  };
  switch (layout) {
    case Layout::index: return each([&](std::size_t i) { return palette[in[i]]; });
    case Layout::grey_alpha:
      return each(
          [&](std::size_t i) { return shade_of(in[2 * i], in[2 * i], in[2 * i], in[2 * i + 1]); });
    case Layout::rgb:
      return each(
          [&](std::size_t i) { return shade_of(in[3 * i], in[3 * i + 1], in[3 * i + 2], 255); });
    case Layout::rgb_alpha:
      return each([&](std::size_t i) {
        return shade_of(in[4 * i], in[4 * i + 1], in[4 * i + 2], in[4 * i + 3]);
      });
  }
}

/// Tells whether all 64 shades of each word are black or white.
MAZEWAY_DISPATCH bool pack_shades(const Shade* shades, std::span<Word> words) {
  Shade impure = 0;
  for (std::size_t i = 0; i < words.size() * word_bits; ++i) {
    impure |= static_cast<Shade>(shades[i] + 1) & 0xFEU;
  }
  pack_flags(shades, words);
  return impure == 0;
}

constexpr Word reverse_each_byte(Word word) {
  word = (word & 0xF0F0F0F0F0F0F0F0) >> 4U | (word & 0x0F0F0F0F0F0F0F0F) << 4U;
  word = (word & 0xCCCCCCCCCCCCCCCC) >> 2U | (word & 0x3333333333333333) << 2U;
  return (word & 0xAAAAAAAAAAAAAAAA) >> 1U | (word & 0x5555555555555555) << 1U;
}

MAZEWAY_DISPATCH void copy_bits(const std::uint8_t* __restrict bytes, Word flip,
                                std::span<Word> words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    words[i] = reverse_each_byte(load_word(bytes + 8 * i)) ^ flip;
  }
}

/// Spreads the bits of an interlaced row over the row of the grid that they belong to.
void scatter(std::span<const Word> bits, const Row& row, Word* out) {
  for (int i = 0, col = row.first.col; i < row.count; ++i, col += row.step) {
    const Word value = (bits[static_cast<std::size_t>(i / word_bits)] >> (i % word_bits)) & 1U;
    out[col / word_bits] |= value << (col % word_bits);
  }
}

}  // namespace

std::optional<Grid> decode_black_and_white_png(std::string_view bytes) {
  if (type_of(bytes) != FileType::png || orientation_of(bytes) != 1) return std::nullopt;
  PngRows png{bytes};
  Shades palette{};
  std::ranges::transform(png.palette(), palette.begin(), [](PngRows::Entry entry) {
    return shade_of(entry.colour.red, entry.colour.green, entry.colour.blue, entry.alpha);
  });
  const bool packed = (palette[0] ^ palette[1]) == white &&
                      (palette[0] == black || palette[0] == white) && png.keep_bits_packed();
  const std::size_t width = Grid::words_for(png.cols());
  std::vector<Shade> shades(packed ? 0 : width * word_bits);
  std::vector<Word> interlaced(width);
  std::vector<Word> words;
  // Memory is touched only as rows arrive, so a picture in colour costs next to nothing here.
  words.reserve(width * static_cast<std::size_t>(png.rows()));

  const bool pure = png.read([&](const Row& row) {
    const std::size_t first = width * static_cast<std::size_t>(row.first.row);
    words.resize(std::max(words.size(), first + width));
    const std::span bits{row.step == 1 ? &words[first] : interlaced.data(),
                         Grid::words_for(row.count)};
    if (packed) {
      copy_bits(row.samples, palette[0] == white ? all_bits : 0, bits);
    } else {
      find_shades(png.layout(), row.samples, palette, static_cast<std::size_t>(row.count),
                  shades.data());
      if (!pack_shades(shades.data(), bits)) return false;
    }
    if (row.step > 1) scatter(bits, row, &words[first]);
    return true;
  });
  if (!pure) return std::nullopt;
  return Grid{png.rows(), png.cols(), std::move(words)};
}

Decoded decode_png(std::string_view bytes) {
  PngRows png{bytes};
  Decoded decoded{png.rows(), png.cols()};
  const std::span palette = png.palette();
  png.read([&](const Row& row) {
    const auto paint_each = [&](std::size_t channels, auto entry_of) {
      std::size_t index = static_cast<std::size_t>(row.first.row) * png.cols() + row.first.col;
      const std::uint8_t* in = row.samples;
      for (int i = 0; i < row.count; ++i, index += row.step, in += channels) {
        const PngRows::Entry entry = entry_of(in);
        decoded.paint(index, entry.colour, entry.alpha);
      }
      return true;
    };
    using Entry = PngRows::Entry;
    switch (png.layout()) {
      case Layout::index: return paint_each(1, [&](auto* in) { return palette[*in]; });
      case Layout::grey_alpha:
        return paint_each(2, [](auto* in) { return Entry{{in[0], in[0], in[0]}, in[1]}; });
      case Layout::rgb:
        return paint_each(3, [](auto* in) { return Entry{{in[0], in[1], in[2]}, 255}; });
      default: return paint_each(4, [](auto* in) { return Entry{{in[0], in[1], in[2]}, in[3]}; });
    }
  });
  return decoded;
}

}  // namespace mazeway
