#include "read/picture/png_rows.hpp"

#include <algorithm>
#include <csetjmp>
#include <cstring>
#include <new>
#include <vector>

#include <png.h>

#include "read/picture/decode.hpp"

namespace mazeway {
namespace {

/// Deflate packs at most this many bytes into one.
constexpr std::uint64_t best_compression = 1032;

void on_error(png_structp png, png_const_charp message) {
  auto& failure = *static_cast<std::array<char, 200>*>(png_get_error_ptr(png));
  std::string_view{message}.copy(failure.data(), failure.size() - 1);
  png_longjmp(png, 1);
}

void on_warning(png_structp, png_const_charp) {}

void on_read(png_structp png, png_bytep out, std::size_t count) {
  auto& unread = *static_cast<std::string_view*>(png_get_io_ptr(png));
  if (count > unread.size()) png_error(png, "it ends early");
  std::memcpy(out, unread.data(), count);
  unread.remove_prefix(count);
}

}  // namespace

PngRows::Handles::~Handles() { png_destroy_read_struct(&png, &info, nullptr); }

/// libpng leaves `call` by a long jump, so `call` must own nothing.
template <class Call>
void PngRows::guarded(Call call) {
  if (setjmp(png_jmpbuf(lib_.png)) != 0) fail_as_damaged("PNG", failure_.data());
  call();
}

PngRows::PngRows(std::string_view bytes) : unread_(bytes) {
  png_structp png = lib_.png =
      png_create_read_struct(PNG_LIBPNG_VER_STRING, &failure_, on_error, on_warning);
  png_infop info = lib_.info = png_create_info_struct(png);
  if (info == nullptr) throw std::bad_alloc{};
  guarded([&] {
    png_set_read_fn(png, &unread_, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Skips text, profiles and the like, which can be large once inflated.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    // The chunks' own checksums cover the same bytes.
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
    png_read_info(png, info);
  });
  rows_ = static_cast<int>(png_get_image_height(png, info));
  cols_ = static_cast<int>(png_get_image_width(png, info));
  Grid::check_size(rows_, cols_);
  const std::uint64_t inflated = png_get_rowbytes(png, info) * static_cast<std::uint64_t>(rows_);
  if (inflated > best_compression * bytes.size() || bytes.rfind("IEND") == std::string_view::npos) {
    fail_as_damaged("PNG", "it ends early");
  }

  const bool keyed = png_get_valid(png, info, PNG_INFO_tRNS) != 0;
  const int type = png_get_color_type(png, info);
  if (type == PNG_COLOR_TYPE_RGB_ALPHA || type == PNG_COLOR_TYPE_RGB) {
    layout_ = keyed || type == PNG_COLOR_TYPE_RGB_ALPHA ? Layout::rgb_alpha : Layout::rgb;
  } else if (type == PNG_COLOR_TYPE_GRAY_ALPHA || (keyed && png_get_bit_depth(png, info) == 16)) {
    layout_ = Layout::grey_alpha;
  } else {
    read_palette();
  }
}

void PngRows::read_palette() {
  const int size = 1 << std::min<int>(png_get_bit_depth(lib_.png, lib_.info), 8);
  const bool grey = png_get_color_type(lib_.png, lib_.info) == PNG_COLOR_TYPE_GRAY;
  png_colorp colours = nullptr;
  png_bytep alphas = nullptr;
  png_color_16p key = nullptr;
  int colour_count = 0;
  int alpha_count = 0;
  png_get_PLTE(lib_.png, lib_.info, &colours, &colour_count);
  png_get_tRNS(lib_.png, lib_.info, &alphas, &alpha_count, &key);
  palette_size_ = static_cast<std::size_t>(size);
  for (int i = 0; i < size; ++i) {
    Entry& entry = palette_[static_cast<std::size_t>(i)];
    entry.alpha = 255;
    if (grey) {
      const auto level = static_cast<std::uint8_t>(i * 255 / (size - 1));
      entry.colour = {level, level, level};
      if (key != nullptr && key->gray == i) entry.alpha = 0;
    } else {
      if (i < colour_count) entry.colour = {colours[i].red, colours[i].green, colours[i].blue};
      if (i < alpha_count) entry.alpha = alphas[i];
    }
  }
}

bool PngRows::keep_bits_packed() { return packed_ = palette_size_ == 2; }

bool PngRows::read(const std::function<bool(const Row&)>& take) {
  png_structp png = lib_.png;
  guarded([&] {
    if (!packed_) png_set_packing(png);
    if (layout_ != Layout::index) png_set_tRNS_to_alpha(png);
    png_set_scale_16(png);
    png_read_update_info(png, lib_.info);
  });
  std::vector<std::uint8_t> samples(png_get_rowbytes(png, lib_.info) + 64);
  const auto read_pass = [&](Cell first, Cell step) {
    Row row{first, step.col, (cols_ - first.col + step.col - 1) / step.col, samples.data()};
    for (; row.count > 0 && row.first.row < rows_; row.first.row += step.row) {
      guarded([&] { png_read_row(png, samples.data(), nullptr); });
      if (!take(row)) return false;
    }
    return true;
  };
  if (png_get_interlace_type(png, lib_.info) == PNG_INTERLACE_NONE) {
    if (!read_pass({0, 0}, {1, 1})) return false;
  } else {
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
      if (!read_pass({PNG_PASS_START_ROW(pass), PNG_PASS_START_COL(pass)},
                     {PNG_PASS_ROW_OFFSET(pass), PNG_PASS_COL_OFFSET(pass)})) {
        return false;
      }
    }
  }
  guarded([&] { png_read_end(png, nullptr); });
  return true;
}

}  // namespace mazeway
