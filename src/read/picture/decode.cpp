#include "read/picture/decode.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>
#include <mazeway/error.hpp>

#include "read/picture/tags.hpp"

namespace mazeway {
namespace {

Decoded decode_as_stored(std::string_view bytes) {
  switch (const FileType type = type_of(bytes)) {
    case FileType::unknown:
      throw Error(
          "is not a PNG, JPEG, GIF, BMP, TIFF, WebP or PNM picture; save it as one of these");
    case FileType::png: return decode_png(bytes);
    case FileType::jpeg: return decode_jpeg(bytes);
    case FileType::pnm: return decode_pnm(bytes);
    case FileType::bmp: return decode_bmp(bytes);
    default: return decode_with_leptonica(bytes, type);
  }
}

/// Exif's orientations 1 to 4 mirror nothing, the columns, both and the rows. 5 to 8 swap rows
/// with columns, and then do the same.
template <class Pixels>
Pixels upright(const Pixels& stored, std::ptrdiff_t rows, std::ptrdiff_t cols, int orientation) {
  const bool swapped = orientation > 4;
  const int mirror = (orientation - 1) % 4;
  std::ptrdiff_t down = swapped ? 1 : cols;
  std::ptrdiff_t across = swapped ? cols : 1;
  if (swapped) std::swap(rows, cols);
  std::ptrdiff_t first = 0;
  if (mirror == 1 || mirror == 2) first += (cols - 1) * std::exchange(across, -across);
  if (mirror >= 2) first += (rows - 1) * std::exchange(down, -down);
  Pixels turned(stored.size());
  // In strips, so that reading down the stored columns stays in the cache.
  constexpr std::ptrdiff_t strip = 64;
  for (std::ptrdiff_t left = 0; left < cols; left += strip) {
    for (std::ptrdiff_t row = 0; row < rows; ++row) {
      for (std::ptrdiff_t col = left; col < std::min(left + strip, cols); ++col) {
        turned[row * cols + col] = stored[first + row * down + col * across];
      }
    }
  }
  return turned;
}

}  // namespace

FileType type_of(std::string_view bytes) {
  using namespace std::string_view_literals;
  const auto has = [&](std::size_t at, std::string_view any) {
    return at < bytes.size() && any.find(bytes[at]) != std::string_view::npos;
  };
  if (bytes.starts_with("\x89PNG")) return FileType::png;
  if (bytes.starts_with("\xFF\xD8\xFF")) return FileType::jpeg;
  if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return FileType::gif;
  if (bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv)) return FileType::tiff;
  if (bytes.starts_with("RIFF") && bytes.substr(0, 12).ends_with("WEBP")) return FileType::webp;
  // A typed maze may start with these letters too, but does not go on as they do.
  if (bytes.starts_with("BM") && has(17, "\0"sv)) return FileType::bmp;
  if (bytes.starts_with('P') && has(1, "123456") && has(2, " \t\r\n") &&
      has(bytes.find_first_not_of(" \t\r\n", 2), "#0123456789")) {
    return FileType::pnm;
  }
  return FileType::unknown;
}

std::string_view name_of(FileType type) {
  constexpr std::array names{"unknown", "PNG", "JPEG", "GIF", "BMP", "TIFF", "WebP", "PNM"};
  return names[static_cast<std::size_t>(type)];
}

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
  Decoded decoded = decode_as_stored(bytes);
  const int orientation = orientation_of(bytes);
  if (orientation == 1) return decoded;
  Picture& picture = decoded.picture;
  picture.pixels = upright(picture.pixels, picture.rows, picture.cols, orientation);
  if (!decoded.translucent.empty()) {
    decoded.translucent = upright(decoded.translucent, picture.rows, picture.cols, orientation);
  }
  if (orientation > 4) std::swap(picture.rows, picture.cols);
  return decoded;
}

}  // namespace mazeway
