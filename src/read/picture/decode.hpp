#pragma once

// Picture files to pixels. Nothing here knows of mazes.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <mazeway/grid.hpp>

#include "maze/picture.hpp"

namespace mazeway {

/// The limit for a picture that is held in colour. A black-and-white PNG has the grid's.
inline constexpr std::int64_t max_pixels = std::int64_t{1} << 27U;

class Decoded {
 public:
  /// Throws before allocating if the size is past the limit.
  Decoded(std::int64_t rows, std::int64_t cols);

  /// Lays a colour on the white paper.
  void paint(std::size_t index, Rgb colour, std::uint8_t alpha = 255) {
    picture.pixels[index] = colour;
    if (alpha != 255) blend(index, alpha);
  }

  Picture picture;
  /// For each pixel, whether the paper shows through it. Empty if it does nowhere.
  std::vector<bool> translucent;

 private:
  void blend(std::size_t index, std::uint8_t alpha);
};

/// Throws unless a picture of this size may be held in colour.
void check_picture_size(std::int64_t rows, std::int64_t cols);

/// Throws for a file of that `type` which cannot be decoded to its end.
[[noreturn]] void fail_as_damaged(std::string_view type, std::string_view detail = {});

/// Decodes a picture of any known type as it is stored, whatever its orientation tag says.
Decoded decode(std::string_view bytes);

bool is_png(std::string_view bytes);
Decoded decode_png(std::string_view bytes);
/// The white pixels of a PNG, in little more memory than the result; or nothing, if it has a pixel
/// that is neither black nor white.
std::optional<Grid> decode_black_and_white_png(std::string_view bytes);

bool is_pnm(std::string_view bytes);
Decoded decode_pnm(std::string_view bytes);

/// JPEG, GIF, BMP, TIFF and WebP.
bool is_for_leptonica(std::string_view bytes);
Decoded decode_with_leptonica(std::string_view bytes);

}  // namespace mazeway
