// Any bytes behind a picture's signature are a maze that can be searched, or else are refused with
// an Error. The first byte picks the signature and the options.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include <mazeway/load.hpp>
#include <mazeway/solve.hpp>

#include "read/picture/decode.hpp"
#include "read/picture/tags.hpp"

namespace {

using namespace mazeway;

/// Runs of ink and paper, which reach the drawing reader far sooner than a file format does.
std::string drawing_from(const std::string& runs) {
  const std::size_t cols = 1 + static_cast<std::uint8_t>(runs[0]) % 80;
  std::string row;
  std::string raster;
  for (const char code : runs.substr(1)) {
    for (int count = (code >> 3) & 15; count >= 0; --count) {
      for (const int channel : {1, 2, 4})
        row += (code & channel) != 0 ? '\xFF' : code < 0 ? '\xA0' : '\0';
    }
    if (row.size() < 3 * cols) continue;
    for (int count = (code >> 3) & 7; count >= 0; --count) raster += row.substr(0, 3 * cols);
    row.clear();
  }
  return "P6 " + std::to_string(cols) + ' ' + std::to_string(raster.size() / 3 / cols) + " 255\n" +
         raster;
}

/// The decoders that are ours, and for the other types the checks that come before Leptonica.
void decode_or_check(const std::string& file) {
  switch (type_of(file)) {
    case FileType::jpeg: check_whole_jpeg(file); break;
    case FileType::gif: check_gif(file); break;
    case FileType::tiff: check_whole_tiff(file); break;
    case FileType::webp: break;
    default: decode_black_and_white_png(file); decode(file);
  }
  orientation_of(file);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace std::string_literals;
  if (size < 2) return 0;
  const std::array signatures{
      ""s,       "P"s,     "BM"s,          "\x89PNG\r\n\x1A\n"s, "\xFF\xD8\xFF"s,
      "GIF89a"s, "II*\0"s, "RIFF....WEBP"s};
  const std::string bytes(data + 1, data + size);
  try {
    if (data[0] < 128) {
      decode_or_check(signatures[data[0] % signatures.size()] + bytes);
      return 0;
    }
    ReadOptions options{.invert = (data[0] & 1U) != 0, .pixels = (data[0] & 2U) != 0};
    if ((data[0] & 4U) != 0) options.from = Position{1, 1};
    solve(parse(drawing_from(bytes), options));
  } catch (const Error&) {
  }
  return 0;
}
