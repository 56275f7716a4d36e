// GIF, TIFF and WebP. This is the only file that uses Leptonica.

#include <algorithm>
#include <array>
#include <memory>

#include <leptonica/allheaders.h>

#include "read/picture/decode.hpp"
#include "read/picture/tags.hpp"

namespace mazeway {
namespace {

struct DestroyPix {
  void operator()(PIX* pix) const { pixDestroy(&pix); }
};
using OwnedPix = std::unique_ptr<PIX, DestroyPix>;

std::uint8_t byte_of(std::uint32_t pixel, int shift) {
  return static_cast<std::uint8_t>(pixel >> shift);
}

/// Leptonica keeps rows as 32-bit words, with the leftmost sample in the top bits.
template <class Paint>
Decoded paint_each(PIX* pix, Paint paint) {
  Decoded decoded{pixGetHeight(pix), pixGetWidth(pix)};
  const auto depth = static_cast<std::size_t>(pixGetDepth(pix));
  const auto row_bits = depth * static_cast<std::size_t>(decoded.picture.cols);
  const std::uint32_t* line = pixGetData(pix);
  std::size_t index = 0;
  for (int row = 0; row < decoded.picture.rows; ++row, line += pixGetWpl(pix)) {
    for (std::size_t at = 0; at < row_bits; at += depth) {
      paint(decoded, index++, line[at / 32] << (at % 32) >> (32 - depth));
    }
  }
  return decoded;
}

Decoded from_colours(PIX* pix, bool premultiplied) {
  const std::uint32_t opaque = pixGetSpp(pix) == 4 ? 0 : 255;
  return paint_each(pix, [=](Decoded& decoded, std::size_t index, std::uint32_t pixel) {
    const std::uint8_t alpha = byte_of(pixel | opaque, L_ALPHA_SHIFT);
    Rgb colour{byte_of(pixel, L_RED_SHIFT), byte_of(pixel, L_GREEN_SHIFT),
               byte_of(pixel, L_BLUE_SHIFT)};
    if (premultiplied && alpha != 0 && alpha != 255) {
      for (std::uint8_t* channel : {&colour.red, &colour.green, &colour.blue}) {
        *channel = static_cast<std::uint8_t>(std::min(255, *channel * 255 / alpha));
      }
    }
    decoded.paint(index, colour, alpha);
  });
}

Decoded from_indices(PIX* pix, std::optional<std::uint32_t> transparent) {
  const int depth = std::min(pixGetDepth(pix), 8);
  const int excess = pixGetDepth(pix) - depth;
  std::array<Rgb, 256> palette{};
  PIXCMAP* map = pixGetColormap(pix);
  for (int i = 0; i < 1 << depth; ++i) {
    // Without a palette, a single bit means ink and more bits mean light.
    const auto grey =
        static_cast<std::uint32_t>(depth == 1 ? 255 - 255 * i : 255 * i / ((1 << depth) - 1));
    std::uint32_t colour = grey * 0x01010101U;
    if (map != nullptr && i < pixcmapGetCount(map)) pixcmapGetColor32(map, i, &colour);
    palette[static_cast<std::size_t>(i)] = {byte_of(colour, L_RED_SHIFT),
                                            byte_of(colour, L_GREEN_SHIFT),
                                            byte_of(colour, L_BLUE_SHIFT)};
  }
  return paint_each(pix, [&](Decoded& decoded, std::size_t index, std::uint32_t sample) {
    decoded.paint(index, palette[sample >> excess], sample == transparent ? 0 : 255);
  });
}

}  // namespace

Decoded decode_with_leptonica(std::string_view bytes, FileType type) {
  [[maybe_unused]] static const int silenced = setMsgSeverity(L_SEVERITY_NONE);
  const auto* data = reinterpret_cast<const l_uint8*>(bytes.data());
  // Leptonica looks at this much of any file.
  if (bytes.size() < 12) fail_as_damaged(name_of(type), "it ends early");

  if (type == FileType::tiff) check_whole_tiff(bytes);
  std::optional<std::uint32_t> transparent;
  if (type == FileType::gif) {
    transparent = check_gif(bytes);
  } else {
    int rows = 0;
    int cols = 0;
    if (pixReadHeaderMem(data, bytes.size(), nullptr, &cols, &rows, nullptr, nullptr, nullptr) !=
            0 ||
        rows <= 0) {
      fail_as_damaged(name_of(type));
    }
    check_picture_size(rows, cols);
  }
  const OwnedPix pix{pixReadMem(data, bytes.size())};
  if (!pix) fail_as_damaged(name_of(type), "or of a rare kind, which is best saved as PNG");
  return pixGetDepth(pix.get()) == 32 ? from_colours(pix.get(), type == FileType::tiff)
                                      : from_indices(pix.get(), transparent);
}

}  // namespace mazeway
