#pragma once

// Pictures drawn in code, and the files that hold them.

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <mazeway/grid.hpp>

#include "maze/picture.hpp"

namespace mazeway::test {

inline constexpr Rgb black{0, 0, 0};
inline constexpr Rgb white{255, 255, 255};

Picture blank(int rows, int cols, Rgb colour = white);
Picture picture_of(const Grid& grid);
/// The box from `first` up to `end`.
void fill(Picture& picture, Cell first, Cell end, Rgb colour);
void recolour(Picture& picture, const std::function<Rgb(Cell, Rgb)>& change);
/// Each channel of each pixel, for comparing.
std::vector<int> channels_of(const Picture& picture);

std::string as_ppm(const Picture& picture);
/// By Leptonica, in one of its IFF_ formats.
std::string as_file(const Picture& picture, int format);

struct PngForm {
  int colour_type;
  int depth;
  bool interlaced = false;
};
/// Where the form has alpha, the open cells are transparent black. A palette has white first.
std::string as_png(const Grid& grid, PngForm form);

/// A number as `size` bytes, the lowest first.
std::string bytes_of(std::uint32_t value, int size);

}  // namespace mazeway::test
