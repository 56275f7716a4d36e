// JPEG, by libjpeg itself: under Leptonica it prints its warnings.

#include <array>
#include <csetjmp>
#include <cstdio>
#include <vector>

#include <jpeglib.h>
// After jpeglib.h, which it needs.
#include <jerror.h>

#include "read/picture/decode.hpp"
#include "read/picture/tags.hpp"

namespace mazeway {
namespace {

class Jpeg {
 public:
  Jpeg() {
    info.err = jpeg_std_error(&errors_);
    info.client_data = this;
    errors_.error_exit = leave;
    errors_.emit_message = [](j_common_ptr common, int level) {
      // After any other warning, libjpeg makes up the pixels that it could not read.
      const int code = common->err->msg_code;
      if (level < 0 && code != JWRN_JFIF_MAJOR && code != JWRN_ADOBE_XFORM) leave(common);
    };
    guarded([&] { jpeg_create_decompress(&info); });
  }
  Jpeg(const Jpeg&) = delete;
  Jpeg& operator=(const Jpeg&) = delete;
  ~Jpeg() { jpeg_destroy_decompress(&info); }

  /// libjpeg leaves `call` by a long jump, so `call` must own nothing.
  template <class Call>
  void guarded(Call call) {
    if (setjmp(exit_) != 0) fail_as_damaged("JPEG", failure_.data());
    call();
  }

  jpeg_decompress_struct info{};

 private:
  [[noreturn]] static void leave(j_common_ptr common) {
    auto& self = *static_cast<Jpeg*>(common->client_data);
    common->err->format_message(common, self.failure_.data());
    std::longjmp(self.exit_, 1);
  }

  jpeg_error_mgr errors_{};
  std::jmp_buf exit_{};
  std::array<char, JMSG_LENGTH_MAX> failure_{};
};

/// Adobe's files store the light that each ink leaves, and others the ink.
Rgb from_cmyk(const JSAMPLE* inks, bool adobe) {
  const auto light = [&](int ink) { return adobe ? inks[ink] : 255 - inks[ink]; };
  const auto channel = [&](int ink) {
    return static_cast<std::uint8_t>(light(ink) * light(3) / 255);
  };
  return {channel(0), channel(1), channel(2)};
}

}  // namespace

Decoded decode_jpeg(std::string_view bytes) {
  check_whole_jpeg(bytes);
  Jpeg jpeg;
  jpeg_decompress_struct& info = jpeg.info;
  jpeg.guarded([&] {
    jpeg_mem_src(&info, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    jpeg_read_header(&info, TRUE);
  });
  Decoded decoded{info.image_height, info.image_width};
  const bool cmyk = info.out_color_space == JCS_CMYK;
  if (!cmyk) info.out_color_space = JCS_RGB;
  jpeg.guarded([&] { jpeg_start_decompress(&info); });
  const std::size_t cols = info.output_width;
  std::vector<JSAMPLE> inks(cmyk ? 4 * cols : 0);
  static_assert(sizeof(Rgb) == 3);
  for (Rgb* pixels = decoded.picture.pixels.data(); info.output_scanline < info.output_height;
       pixels += cols) {
    JSAMPROW row = cmyk ? inks.data() : reinterpret_cast<JSAMPROW>(pixels);
    jpeg.guarded([&] { jpeg_read_scanlines(&info, &row, 1); });
    for (std::size_t col = 0; cmyk && col < cols; ++col) {
      pixels[col] = from_cmyk(&inks[4 * col], info.saw_Adobe_marker != 0);
    }
  }
  jpeg.guarded([&] { jpeg_finish_decompress(&info); });
  return decoded;
}

}  // namespace mazeway
