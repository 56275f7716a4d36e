// PBM, PGM and PPM. Leptonica refuses most maximum values, and accepts cut-off files.

#include <algorithm>
#include <charconv>

#include "read/picture/fields.hpp"

namespace mazeway {
namespace {

constexpr std::string_view spaces = " \t\r\n\v\f";

void skip_spaces_and_comments(std::string_view& text) {
  while (true) {
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    if (!text.starts_with('#')) return;
    text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
  }
}

std::uint32_t take_number(std::string_view& text, std::size_t most_digits = 20) {
  skip_spaces_and_comments(text);
  if (text.empty()) fail_as_damaged("PNM", "it ends early");
  std::uint32_t value = 0;
  const auto [end, fault] =
      std::from_chars(text.data(), text.data() + std::min(most_digits, text.size()), value);
  if (fault != std::errc{}) fail_as_damaged("PNM", "a number is missing");
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return value;
}

}  // namespace

Decoded decode_pnm(std::string_view bytes) {
  const int variant = bytes[1] - '1';
  const bool typed = variant < 3;
  const bool bitmap = variant % 3 == 0;
  const bool coloured = variant % 3 == 2;
  bytes.remove_prefix(2);
  const std::uint64_t cols = take_number(bytes);
  const std::uint64_t rows = take_number(bytes);
  const std::uint32_t most = bitmap ? 1 : take_number(bytes);
  if (most == 0 || most > 65535) fail_as_damaged("PNM", "its maximum is not from 1 to 65535");
  check_picture_size(static_cast<std::int64_t>(rows), static_cast<std::int64_t>(cols));

  const unsigned sample_size = typed || most < 256 ? 1 : 2;
  const std::uint64_t row_size =
      bitmap && !typed ? (cols + 7) / 8 : cols * sample_size * (coloured ? 3 : 1);
  const std::string_view raster = Fields{bytes, "PNM"}.part(1, rows * row_size);
  std::vector<std::uint8_t> levels(most + 1);
  for (std::uint32_t i = 0; i <= most; ++i) {
    levels[bitmap ? 1 - i : i] = static_cast<std::uint8_t>((255 * i + most / 2) / most);
  }

  Decoded decoded{static_cast<std::int64_t>(rows), static_cast<std::int64_t>(cols)};
  const auto paint_each = [&](auto sample_at) {
    Rgb* pixel = decoded.picture.pixels.data();
    for (std::uint64_t row = 0; row < rows; ++row) {
      const auto* line = reinterpret_cast<const std::uint8_t*>(raster.data()) + row * row_size;
      const auto level = [&](std::uint64_t i) {
        return levels[std::min<std::uint32_t>(sample_at(line, i), most)];
      };
      for (std::uint64_t col = 0; col < cols; ++col) {
        const std::uint8_t first = level(coloured ? 3 * col : col);
        *pixel++ = coloured ? Rgb{first, level(3 * col + 1), level(3 * col + 2)}
                            : Rgb{first, first, first};
      }
    }
  };
  if (typed) {
    paint_each([&](auto, auto) { return take_number(bytes, bitmap ? 1 : 20); });
  } else if (bitmap) {
    paint_each([](auto* line, auto i) { return (line[i / 8] >> (7 - i % 8)) & 1U; });
  } else if (sample_size == 1) {
    paint_each([](auto* line, auto i) { return line[i]; });
  } else {
    paint_each([](auto* line, auto i) { return line[2 * i] << 8U | line[2 * i + 1]; });
  }
  return decoded;
}

}  // namespace mazeway
