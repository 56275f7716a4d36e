#include "write/bitmap.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "write/colours.hpp"
#include "write/png_file.hpp"

namespace mazeway {
namespace {

static_assert(std::endian::native == std::endian::little,
              "words are read as bytes, low cells first");

using Pixels = std::span<std::uint8_t>;

/// The bits of a pixel. Under `marked`, the middle two mean `solid` and `at_goal` instead.
enum Ink : unsigned { open = 1, on_line = 2, reached = 4, marked = 8, solid = 2, at_goal = 4 };

Rgb colour_of(unsigned ink, Rgb wall) {
  const Rgb ground = (ink & open) != 0 ? colour::white : wall;
  if ((ink & marked) != 0) {
    const Rgb mark = (ink & at_goal) != 0 ? colour::goal : colour::start;
    return (ink & solid) != 0 ? mark : mix(ground, mark, colour::ring_tint);
  }
  if ((ink & on_line) != 0) return colour::line;
  return (ink & reached) != 0 ? mix(ground, colour::start, colour::reach_tint) : ground;
}

/// For each eight cells, their pixels at `Bits` each, in the order of PNG.
template <class Packed, unsigned Bits = sizeof(Packed)>
constexpr auto spread = [] {
  std::array<Packed, 256> table{};
  for (unsigned cells = 0; cells < table.size(); ++cells) {
    for (unsigned i = 0; i < 8; ++i) table[cells] |= (cells >> i & 1U) << (i * Bits ^ (8 - Bits));
  }
  return table;
}();

const std::uint8_t* bytes_of(std::span<const Word> row) {
  return reinterpret_cast<const std::uint8_t*>(row.data());
}

/// Adds `ink` to the pixel of each cell that is set.
void add_ink(std::span<const Word> row, Ink ink, Pixels pixels) {
  for (std::size_t word = 0; word < row.size(); ++word) {
    if (row[word] == 0) continue;
    std::array<std::uint32_t, sizeof(Word)> eights{};
    const Pixels part = pixels.subspan(word * sizeof eights);
    const auto paint = [&](std::size_t size) {
      std::memcpy(eights.data(), part.data(), size);
      for (std::size_t i = 0; i < eights.size(); ++i) {
        eights[i] |= spread<std::uint32_t>[row[word] >> (8 * i) & 0xFFU] * ink;
      }
      std::memcpy(part.data(), eights.data(), size);
    };
    part.size() >= sizeof eights ? paint(sizeof eights) : paint(part.size());
  }
}

/// Paints a mark's colour on those cells of `row` that are from `inner` to `outer` away from it.
/// They stay walls or floor, and the line stays on top of all but the mark's own cell.
void paint_around(const EndMark& mark, double inner, double outer, Cell row_end, Pixels pixels) {
  const double down = row_end.row - mark.cell.row;
  if (std::abs(down) > outer) return;
  const auto half = static_cast<int>(std::sqrt(outer * outer - down * down));
  const int last = std::min(mark.cell.col + half, row_end.col);
  for (int col = std::max(mark.cell.col - half, 0); col <= last; ++col) {
    const double across = col - mark.cell.col;
    if (across * across + down * down < inner * inner) continue;
    std::uint8_t& pair = pixels[col / 2];
    const unsigned shift = col % 2 == 0 ? 4 : 0;
    const unsigned old = pair >> shift & 0xFU;
    const bool middle = across == 0 && down == 0;
    if ((old & on_line) != 0 && !middle) continue;
    const unsigned ink = marked | (old & open) | (middle ? solid : 0U) |
                         (mark.role == EndMark::Role::goal ? at_goal : 0U);
    pair ^= (old ^ ink) << shift;
  }
}

}  // namespace

void write_bitmap(std::ostream& out, const Grid& grid) {
  write_png_file(out, {grid.rows(), grid.cols(), 1}, [&](int row, Pixels pixels) {
    std::transform(bytes_of(grid.row(row)), bytes_of(grid.row(row)) + pixels.size(), pixels.begin(),
                   [](std::uint8_t cells) { return spread<std::uint8_t>[cells]; });
  });
}

void write_bitmap(std::ostream& out, const Scene& scene) {
  const Grid& grid = scene.maze.grid;
  std::array<Rgb, 16> palette{};
  for (unsigned ink = 0; ink < palette.size(); ++ink) {
    palette[ink] = colour_of(ink, scene.wall_colour());
  }
  std::optional<Layer> line;
  if (scene.has_line()) line = scene.line_cells(static_cast<int>(scene.line_width() / 2));
  const double ring = scene.ring_radius();
  constexpr double inside = 1 - Scene::ring_width / 2;
  constexpr double outside = 1 + Scene::ring_width / 2;
  const double mark_radius = scene.mark_radius();

  write_png_file(out, {grid.rows(), grid.cols(), 4, palette}, [&](int row, Pixels pixels) {
    add_ink(grid.row(row), open, pixels);
    if (line) add_ink(line->row(row), on_line, pixels);
    if (scene.reach) add_ink(scene.reach->row(row), reached, pixels);
    const Cell row_end{row, grid.cols() - 1};
    for (const EndMark& mark : scene.ringed_marks) {
      // Ever smaller rings lead the eye to the cell, however far the viewer zooms in.
      for (double radius = ring; radius > 4 * mark_radius + 2; radius /= 8) {
        paint_around(mark, radius * inside, radius * outside, row_end, pixels);
      }
    }
    for (const EndMark& mark : scene.marks_near(row, mark_radius)) {
      paint_around(mark, 0, mark_radius, row_end, pixels);
    }
  });
}

}  // namespace mazeway
