// A cell is one unit, and its middle is at its column and row.

#include <allheaders.h>

#include <algorithm>
#include <memory>
#include <new>
#include <ostream>
#include <sstream>
#include <string>

#include <fmt/compile.h>
#include <fmt/format.h>

#include "write/canvas.hpp"
#include "write/colours.hpp"
#include "write/writers.hpp"

namespace mazeway {
namespace {

constexpr double thin_wall = 0.3;

std::string hex(Rgb rgb) {
  return fmt::format("#{:02x}{:02x}{:02x}", rgb.red, rgb.green, rgb.blue);
}

/// Draws straight lines in one style. XML parsers limit an attribute's length, so a long drawing is
/// split among several paths.
class Pen {
 public:
  /// For lines with round ends.
  Pen(std::ostream& out, Rgb colour, double width) : out_(out) {
    out_ << fmt::format(R"(<g fill="none" stroke="{}" stroke-width="{:.4g}" )"
                        R"(stroke-linecap="round" stroke-linejoin="round">)",
                        hex(colour), width);
  }

  /// For whole cells, from left to right or downwards. They are filled, as strokes that are thinner
  /// than a pixel would show seams.
  Pen(std::ostream& out, Rgb colour) : out_(out), fills_(true) {
    out_ << "<g fill=\"" << hex(colour)
         << R"svg(" transform="translate(-.5 -.5)" shape-rendering="crispEdges">)svg";
  }

  void draw(Cell from, Cell to) {
    const auto data = std::back_inserter(data_);
    if (data_.size() == 0 || from != at_) {
      // A path's first move counts from the origin.
      const Cell jump = data_.size() == 0 ? from : from - at_;
      fmt::format_to(data, FMT_COMPILE("m{} {}"), jump.col, jump.row);
    }
    const Cell leg = to - from;
    if (fills_) {
      fmt::format_to(data, FMT_COMPILE("h{0}v{1}h-{0}z"), leg.col + 1, leg.row + 1);
    } else if (leg == Cell{}) {
      // Some viewers draw no caps on a line of no length.
      data_.append(std::string_view{"h.01h-.01"});
    } else if (leg.row == 0) {
      fmt::format_to(data, FMT_COMPILE("h{}"), leg.col);
    } else if (leg.col == 0) {
      fmt::format_to(data, FMT_COMPILE("v{}"), leg.row);
    } else {
      fmt::format_to(data, FMT_COMPILE("l{} {}"), leg.col, leg.row);
    }
    at_ = fills_ ? from : to;
    if (data_.size() > longest_path) flush();
  }

  void finish() {
    flush();
    out_ << "</g>\n";
  }

 private:
  static constexpr std::size_t longest_path = 1U << 16U;

  void flush() {
    if (data_.size() == 0) return;
    out_ << "\n<path d=\"" << std::string_view{data_.data(), data_.size()} << "\"/>";
    data_.clear();
  }

  std::ostream& out_;
  bool fills_ = false;
  fmt::memory_buffer data_;
  Cell at_;
};

/// Covers the cells that `holds`: a line along each run in a row, and one down each run in a
/// column that has a cell with no neighbour in its row.
template <class Holds>
void draw_runs(Pen& pen, const Grid& grid, Holds holds) {
  const auto has = [&](Cell cell) { return grid.contains(cell) && holds(cell); };
  const auto alone = [&](Cell cell) {
    return !has(cell + offset(Move::left)) && !has(cell + offset(Move::right));
  };
  for (Cell first; first.row < grid.rows(); ++first.row) {
    for (first.col = 0; first.col < grid.cols(); ++first.col) {
      if (!has(first)) continue;
      if (!has(first + offset(Move::left)) && has(first + offset(Move::right))) {
        Cell last = first;
        while (has(last + offset(Move::right))) ++last.col;
        pen.draw(first, last);
      }
      if (!has(first + offset(Move::up))) {
        Cell past = first;
        bool needed = false;
        for (; has(past); ++past.row) needed = needed || alone(past);
        if (needed) pen.draw(first, past + offset(Move::up));
      }
    }
  }
  pen.finish();
}

/// Whether the grid is rooms at odd rows and columns, with a post at each of their corners, as a
/// generated maze is. Its walls can then be thin lines.
bool is_lattice(const Grid& grid) {
  if (grid.rows() % 2 == 0 || grid.cols() % 2 == 0 || grid.rows() == 1 || grid.cols() == 1) {
    return false;
  }
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = row % 2; col < grid.cols(); col += 2) {
      if (grid.is_open({row, col}) != (row % 2 == 1)) return false;
    }
  }
  return true;
}

/// A picture keeps its size. All else fits the printable part of both A4 and US Letter.
void open_page(std::ostream& out, const Maze& maze, double margin) {
  const double width = maze.grid.cols() + 2 * margin;
  const double height = maze.grid.rows() + 2 * margin;
  const bool drawing = maze.kind == Maze::Kind::drawing;
  const double scale = drawing ? 1 : std::min({180 / width, 240 / height, 10.0});
  out << fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
      R"(width="{0:g}{2}" height="{1:g}{2}" viewBox="{3} {3} {4} {5}">)"
      "\n<title>A maze of {6} by {7}</title>\n"
      R"(<rect x="{3}" y="{3}" width="{4}" height="{5}" fill="#fff"/>)"
      "\n",
      width * scale, height * scale, drawing ? "" : "mm", -margin - 0.5, width, height,
      maze.frame.rows, maze.frame.cols);
}

/// The picture or the terrain, with what the start can reach, as a PNG inside the page.
void embed_ground(std::ostream& out, const Scene& scene) {
  std::ostringstream stream;
  write_ground(stream, scene);
  const std::string_view png = stream.view();
  out << fmt::format(R"(<image x="-.5" y="-.5" width="{}" height="{}" )"
                     R"(image-rendering="optimizeSpeed" style="image-rendering:pixelated" )"
                     R"(xlink:href="data:image/png;base64,)",
                     scene.maze.grid.cols(), scene.maze.grid.rows());
  // Groups of three bytes can be encoded apart.
  constexpr std::size_t piece = 3U << 16U;
  for (std::size_t at = 0; at < png.size(); at += piece) {
    int size = 0;
    const std::unique_ptr<char, decltype(&lept_free)> text{
        encodeBase64(reinterpret_cast<const l_uint8*>(&png[at]),
                     static_cast<int>(std::min(piece, png.size() - at)), &size),
        lept_free};
    if (!text) throw std::bad_alloc();
    out.write(text.get(), std::remove(text.get(), text.get() + size, '\n') - text.get());
  }
  out << "\"/>\n";
}

void draw_grid(std::ostream& out, const Scene& scene, bool thin) {
  const Grid& grid = scene.maze.grid;
  const auto pen_of = [&](Rgb colour, double width) {
    return thin ? Pen{out, colour, width} : Pen{out, colour};
  };
  if (scene.reach) {
    Pen pen = pen_of(mix(colour::white, colour::start, colour::reach_tint), 2 - thin_wall);
    draw_runs(pen, grid, [&](Cell cell) { return scene.reach->has(cell); });
  }
  Pen pen = pen_of(scene.wall_colour(), thin_wall);
  draw_runs(pen, grid, [&](Cell cell) { return !grid.is_open(cell); });
}

void draw_mark(std::ostream& out, const EndMark& mark, double radius, double ring) {
  const auto [row, col] = mark.cell;
  if (mark.ringed && ring > 0) {
    out << fmt::format(R"(<circle cx="{}" cy="{}" r="{:.4g}" fill="none" stroke="{}" )"
                       R"(stroke-width="{:.4g}" opacity="{}"/>)",
                       col, row, ring, hex(mark.colour()), ring * Scene::ring_width,
                       colour::ring_tint);
  }
  const double half = Scene::square_side * radius;
  out << (mark.role == EndMark::Role::start
              ? fmt::format(R"(<circle cx="{}" cy="{}" r="{:.4g}")", col, row, radius)
              : fmt::format(R"(<rect x="{0:.2f}" y="{1:.2f}" width="{2:.2f}" height="{2:.2f}")",
                            col - half, row - half, 2 * half))
      << " fill=\"" << hex(mark.colour()) << "\"/>\n";
}

}  // namespace

void write_svg(std::ostream& out, const Maze& maze, const Answer* answer) {
  const Scene scene{maze, answer};
  const bool plain = is_plain(maze);
  const bool thin = plain && (maze.kind == Maze::Kind::rooms || is_lattice(maze.grid));
  // Thin walls leave more room for what is drawn between them.
  const double room = thin ? 1.4 : 1;

  open_page(out, maze, thin ? 0.5 : 0);
  plain ? draw_grid(out, scene, thin) : embed_ground(out, scene);
  if (scene.has_line()) {
    Pen pen{out, colour::line, room * scene.line_width()};
    scene.for_each_leg([&](Cell from, Cell to) { pen.draw(from, to); });
    pen.finish();
  }
  for (const EndMark& mark : scene.marks) {
    draw_mark(out, mark, room * scene.mark_radius(), scene.ring_radius());
  }
  out << "</svg>\n";
}

}  // namespace mazeway
