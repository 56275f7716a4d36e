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

enum class FileType : std::uint8_t { unknown, png, jpeg, gif, bmp, tiff, webp, pnm };

/// Goes by the first bytes.
FileType type_of(std::string_view bytes);
std::string_view name_of(FileType type);

/// Brightness by Rec. 601, which leaves a grey as it is.
constexpr std::uint8_t grey_of(Rgb colour) {
  return static_cast<std::uint8_t>(
      (77 * colour.red + 150 * colour.green + 29 * colour.blue + 128) >> 8);
}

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

/// Decodes a picture of any known type, and turns it upright. Throws unless all of it is there.
Decoded decode(std::string_view bytes);

/// The white pixels of an upright PNG, in little more memory than the result; or nothing, if it is
/// any other file or has a pixel that is neither black nor white.
std::optional<Grid> decode_black_and_white_png(std::string_view bytes);

/// What `decode` chooses between.
Decoded decode_png(std::string_view bytes);
Decoded decode_jpeg(std::string_view bytes);
Decoded decode_pnm(std::string_view bytes);
Decoded decode_bmp(std::string_view bytes);
Decoded decode_with_leptonica(std::string_view bytes, FileType type);

}  // namespace mazeway
