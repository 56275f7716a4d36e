// Times the reading of pictures: a pixel a cell beside libpng alone, and drawings of two sizes.

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>
#include <png.h>
#include <mazeway/generate.hpp>
#include <mazeway/load.hpp>
#include <mazeway/solve.hpp>

#include "support/measure.hpp"

namespace mazeway::bench {
namespace {

/// `shade_at(row, col)` gives every channel but alpha.
template <class ShadeAt>
std::string encode(int side, int type, int depth, ShadeAt shade_at) {
  std::string file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp self, png_bytep data, std::size_t size) {
    static_cast<std::string*>(png_get_io_ptr(self))->append(data, data + size);
  };
  png_set_write_fn(png, &file, append, nullptr);
  png_set_IHDR(png, info, side, side, depth, type, PNG_INTERLACE_NONE, 0, 0);
  png_set_compression_level(png, 3);
  png_set_filter(png, 0, depth == 1 ? PNG_FILTER_NONE : PNG_FILTER_UP);
  png_write_info(png, info);
  png_set_packing(png);
  const std::size_t channels = png_get_channels(png, info);
  std::vector<png_byte> samples(side * channels, 255);
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      std::fill_n(&samples[col * channels], std::min<std::size_t>(channels, 3), shade_at(row, col));
    }
    png_write_row(png, samples.data());
  }
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
  return file;
}

/// Decodes each row as it is stored, and keeps none.
void decode_and_discard(std::string_view file) {
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_set_read_fn(png, &file, [](png_structp self, png_bytep out, std::size_t size) {
    auto& unread = *static_cast<std::string_view*>(png_get_io_ptr(self));
    std::memcpy(out, unread.data(), size);
    unread.remove_prefix(size);
  });
  png_read_info(png, info);
  std::vector<png_byte> row(png_get_rowbytes(png, info));
  for (png_uint_32 i = 0; i < png_get_image_height(png, info); ++i)
    png_read_row(png, row.data(), nullptr);
  png_destroy_read_struct(&png, &info, nullptr);
}

void time_pixel_mazes() {
  struct Form {
    const char* name;
    int type;
    int depth;
  };
  print_head("Reading a 4001² PNG, a pixel a cell",
             {"Form", "Mazeway, ms", "libpng alone, ms", "Ratio"});
  const Grid grid = generate(2000, 2000);
  for (const Form form :
       {Form{"1 bit", PNG_COLOR_TYPE_GRAY, 1}, Form{"grey", PNG_COLOR_TYPE_GRAY, 8},
        Form{"RGB", PNG_COLOR_TYPE_RGB, 8}, Form{"RGBA", PNG_COLOR_TYPE_RGB_ALPHA, 8}}) {
    const std::string file = encode(grid.rows(), form.type, form.depth, [&](int row, int col) {
      return grid.is_open({row, col}) ? 255 : 0;
    });
    const std::vector seconds = race({[&] { parse(file); }, [&] { decode_and_discard(file); }});
    print_row({form.name, figure(1e3 * seconds[0]), figure(1e3 * seconds[1]),
               figure(seconds[0] / seconds[1])});
  }
}

void time_drawings() {
  print_head("Drawings: grey walls on shaded paper, with a margin",
             {"Megapixels", "Corridor, pixels", "Reading, ms", "Solving, ms"});
  for (const int side : {1100, 3500}) {
    for (const int room : {8, 40, 200}) {
      const int rooms = side / room - 2;
      const int wall = room / 8;
      const Grid grid = generate(rooms, rooms);
      const auto cell_of = [&](int pixel) {
        return 2 * (pixel / room - 1) + int{pixel % room >= wall};
      };
      const std::string file = encode(side, PNG_COLOR_TYPE_RGB, 8, [&](int row, int col) {
        const Cell cell{cell_of(row), cell_of(col)};
        return grid.contains(cell) && !grid.is_open(cell) ? 50 : 250 - 80 * row / side;
      });
      const Maze maze = parse(file);
      const std::vector seconds = race({[&] { parse(file); }, [&] { solve(maze); }}, 2);
      print_row({figure(1e-6 * side * side), fmt::to_string(room - wall), figure(1e3 * seconds[0]),
                 figure(1e3 * seconds[1])});
    }
  }
}

}  // namespace
}  // namespace mazeway::bench

int main() {
  mazeway::bench::time_pixel_mazes();
  mazeway::bench::time_drawings();
}
