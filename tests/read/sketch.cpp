#include "sketch.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <leptonica/allheaders.h>
#include <png.h>

namespace mazeway::test {

Picture blank(int rows, int cols, Rgb colour) {
  return {rows, cols, std::vector(static_cast<std::size_t>(rows) * cols, colour)};
}

Picture picture_of(const Grid& grid) {
  Picture picture = blank(grid.rows(), grid.cols());
  recolour(picture, [&](Cell cell, Rgb) { return grid.is_open(cell) ? white : black; });
  return picture;
}

void fill(Picture& picture, Cell first, Cell end, Rgb colour) {
  for (int row = first.row; row < end.row; ++row) {
    for (int col = first.col; col < end.col; ++col)
      picture.pixels.at(row * picture.cols + col) = colour;
  }
}

void recolour(Picture& picture, const std::function<Rgb(Cell, Rgb)>& change) {
  int index = 0;
  for (Rgb& pixel : picture.pixels) {
    pixel = change({index / picture.cols, index % picture.cols}, pixel);
    ++index;
  }
}

std::vector<int> channels_of(const Picture& picture) {
  std::vector<int> channels;
  for (const Rgb pixel : picture.pixels)
    channels.insert(channels.end(), {pixel.red, pixel.green, pixel.blue});
  return channels;
}

std::string as_ppm(const Picture& picture) {
  return fmt::format("P6\n{} {}\n255\n", picture.cols, picture.rows)
      .append(reinterpret_cast<const char*>(picture.pixels.data()), 3 * picture.pixels.size());
}

std::string as_file(const Picture& picture, int format) {
  setMsgSeverity(L_SEVERITY_NONE);
  PIX* pix = pixCreate(picture.cols, picture.rows, 32);
  for (int i = 0; i < picture.rows * picture.cols; ++i) {
    const Rgb pixel = picture.pixels[i];
    pixSetRGBPixel(pix, i % picture.cols, i / picture.cols, pixel.red, pixel.green, pixel.blue);
  }
  l_uint8* data = nullptr;
  std::size_t size = 0;
  pixWriteMem(&data, &size, pix, format);
  std::string file(data, data + size);
  lept_free(data);
  pixDestroy(&pix);
  return file;
}

std::string as_png(const Grid& grid, PngForm form) {
  std::string file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp self, png_bytep data, std::size_t size) {
    static_cast<std::string*>(png_get_io_ptr(self))->append(data, data + size);
  };
  png_set_write_fn(png, &file, append, nullptr);
  png_set_IHDR(png, info, grid.cols(), grid.rows(), form.depth, form.colour_type, form.interlaced,
               0, 0);
  const bool indexed = form.colour_type == PNG_COLOR_TYPE_PALETTE;
  const std::array<png_color, 2> palette{{{255, 255, 255}, {0, 0, 0}}};
  if (indexed) png_set_PLTE(png, info, palette.data(), 2);
  png_write_info(png, info);
  png_set_packing(png);
  const int channels = png_get_channels(png, info);
  const bool has_alpha = (form.colour_type & PNG_COLOR_MASK_ALPHA) != 0;
  const png_byte full = indexed ? 1 : (1 << std::min(form.depth, 8)) - 1;
  for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
    for (int row = 0; row < grid.rows(); ++row) {
      std::vector<png_byte> samples;
      for (int i = 0; i < grid.cols() * channels; ++i) {
        const bool open = grid.is_open({row, i / channels});
        const bool set = has_alpha ? !open && i % channels == channels - 1 : open != indexed;
        samples.insert(samples.end(), form.depth == 16 ? 2 : 1, set ? full : 0);
      }
      png_write_row(png, samples.data());
    }
  }
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
  return file;
}

std::string bytes_of(std::uint32_t value, int size) {
  std::string bytes;
  for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
  return bytes;
}

}  // namespace mazeway::test
