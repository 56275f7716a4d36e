#include "read/picture/decode.hpp"

#include <fmt/core.h>
#include <mazeway/error.hpp>

namespace mazeway {

void check_picture_size(std::int64_t rows, std::int64_t cols) {
  Grid::check_size(rows, cols);
  if (rows * cols <= max_pixels) return;
  throw Error(
      fmt::format("{} rows by {} columns is past the limit of 2^27 pixels; scale the "
                  "picture down, or save it as a PNG of pure black and white",
                  rows, cols));
}

void fail_as_damaged(std::string_view type, std::string_view detail) {
  throw Error(fmt::format("the {} picture is cut off or damaged{}; copy or save it again", type,
                          detail.empty() ? "" : fmt::format(" ({})", detail)));
}

Decoded::Decoded(std::int64_t rows, std::int64_t cols) {
  check_picture_size(rows, cols);
  picture = {static_cast<int>(rows), static_cast<int>(cols),
             std::vector<Rgb>(static_cast<std::size_t>(rows * cols))};
}

void Decoded::blend(std::size_t index, std::uint8_t alpha) {
  translucent.resize(picture.pixels.size());
  translucent[index] = true;
  Rgb& pixel = picture.pixels[index];
  for (std::uint8_t* channel : {&pixel.red, &pixel.green, &pixel.blue}) {
    *channel = static_cast<std::uint8_t>(255 - ((255 - *channel) * alpha + 127) / 255);
  }
}

Decoded decode(std::string_view bytes) {
  if (is_png(bytes)) return decode_png(bytes);
  throw Error("is not a PNG, JPEG, GIF, BMP, TIFF, WebP or PNM picture; save it as one of these");
}

}  // namespace mazeway
