#include "write/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "write/colours.hpp"
#include "write/png_file.hpp"

namespace mazeway {
namespace {

constexpr int picture_side = 1200;
constexpr int largest_cell = 32;

/// Where rows, or columns, of cells lie among the pixels: even ones are `even` wide, and each pair
/// is `pair` wide.
struct Spacing {
  int even;
  int pair;

  [[nodiscard]] int first_pixel(int cell) const { return cell / 2 * pair + cell % 2 * even; }
  [[nodiscard]] int cell_at(int pixel) const {
    return pixel / pair * 2 + (pixel % pair >= even ? 1 : 0);
  }
  /// Counted so that a pixel's own middle is a whole number.
  [[nodiscard]] double middle(int cell) const {
    return (first_pixel(cell) + first_pixel(cell + 1) - 1) / 2.0;
  }
};

/// How much of a pixel a shape covers, if the pixel's middle is `depth` inside its edge.
double coverage(double depth) { return std::clamp(depth + 0.5, 0.0, 1.0); }

void shade_reach(const Scene& scene, int row, std::span<Rgb> cells) {
  if (!scene.reach) return;
  for (int col = 0; Rgb & cell : cells) {
    if (scene.reach->has({row, col++})) cell = mix(cell, colour::start, colour::reach_tint);
  }
}

std::span<Rgb> as_pixels(std::span<std::uint8_t> bytes) {
  return {reinterpret_cast<Rgb*>(bytes.data()), bytes.size() / sizeof(Rgb)};
}

class Canvas {
 public:
  Canvas(const Scene& scene, int scale)
      : scene_(scene),
        grid_(scene.maze.grid),
        ruler_{scene.maze.kind == Maze::Kind::rooms ? std::max(scale / 4, 1) : scale, 2 * scale},
        rows_(ruler_.first_pixel(grid_.rows())),
        cols_(ruler_.first_pixel(grid_.cols())),
        ring_radius_(scene.ring_radius() * scale) {
    // Thin walls leave more room for what is drawn between them.
    const int cell = ruler_.pair - ruler_.even;
    mark_radius_ = std::max(scene.mark_radius() * (cell + scale) / 2, 0.75 * std::min(scale, 3));
    draw_line(std::max(scene.line_width() * scale, std::min(1.0 * scale, 2.0)), cell);
    // A drawing's margin is closed, and would cut a mark at its entrance in half.
    if (2 * mark_radius_ > cell && scene.maze.kind != Maze::Kind::drawing) {
      near_marks_.emplace(grid_);
      for (const EndMark& mark : scene.marks) near_marks_->add(mark.cell);
      widen(*near_marks_, grid_, steps_to_cover(mark_radius_, cell));
    }
  }

  [[nodiscard]] PngShape shape() const { return {rows_, cols_, 24}; }

  void paint(int y, const Ground& ground, std::span<Rgb> pixels) const {
    const int row = ruler_.cell_at(y);
    const std::span cells = pixels.first(grid_.cols());
    ground(row, cells);
    shade_reach(scene_, row, cells);
    // From the right, so that the cells can be enlarged where they lie.
    for (int col = grid_.cols() - 1; cols_ > grid_.cols() && col >= 0; --col) {
      std::fill(pixels.begin() + ruler_.first_pixel(col),
                pixels.begin() + ruler_.first_pixel(col + 1), Rgb{cells[col]});
    }
    paint_rings(y, pixels);
    paint_line(y, pixels);
    paint_marks(y, pixels);
  }

 private:
  /// The straight moves that lead anywhere within `radius` pixels.
  static int steps_to_cover(double radius, int cell) {
    return static_cast<int>(std::ceil(1.5 * radius / cell));
  }

  /// Visits the columns of pixels from `left` to `right`, as far as they are in the picture.
  template <class Visit>
  void across(double left, double right, Visit visit) const {
    const int last = std::min(static_cast<int>(right + 1), cols_ - 1);
    for (int x = std::max(static_cast<int>(left), 0); x <= last; ++x) visit(x);
  }

  void draw_line(double width, int cell) {
    if (!scene_.has_line()) return;
    line_.resize(static_cast<std::size_t>(rows_) * cols_);
    scene_.for_each_leg([&](Cell from, Cell to) { draw_leg(from, to, width / 2); });
    if (width > cell || cell == 1) near_line_ = scene_.line_cells(steps_to_cover(width / 2, cell));
  }

  void draw_leg(Cell from, Cell to, double radius) {
    const double x0 = ruler_.middle(from.col);
    const double y0 = ruler_.middle(from.row);
    const double dx = ruler_.middle(to.col) - x0;
    const double dy = ruler_.middle(to.row) - y0;
    const double per_square = 1 / std::max(dx * dx + dy * dy, 1.0);
    const double edge = radius + 0.5;
    const int last = std::min(static_cast<int>(y0 + std::max(dy, 0.0) + edge), rows_ - 1);
    for (int y = std::max(static_cast<int>(y0 + std::min(dy, 0.0) - edge), 0); y <= last; ++y) {
      // Only the part of the leg that is level with this row can touch it.
      const double a = dy == 0 ? 0 : dx * std::clamp((y - y0 - edge) / dy, 0.0, 1.0);
      const double b = dy == 0 ? dx : dx * std::clamp((y - y0 + edge) / dy, 0.0, 1.0);
      std::uint8_t* const ink = &line_[static_cast<std::size_t>(y) * cols_];
      across(x0 + std::min(a, b) - edge, x0 + std::max(a, b) + edge, [&](int x) {
        if (ink[x] == 255) return;
        const double along = std::clamp(((x - x0) * dx + (y - y0) * dy) * per_square, 0.0, 1.0);
        const double distance = length(x - x0 - along * dx, y - y0 - along * dy);
        ink[x] = std::max(ink[x], static_cast<std::uint8_t>(255 * coverage(radius - distance)));
      });
    }
  }

  static double length(double x, double y) { return std::sqrt(x * x + y * y); }

  /// Whatever is wider than a cell is kept to the cells that it reaches without crossing a wall.
  [[nodiscard]] bool allows(const std::optional<Layer>& near, int x, int y) const {
    return !near || near->has({ruler_.cell_at(y), ruler_.cell_at(x)});
  }

  void paint_line(int y, std::span<Rgb> pixels) const {
    if (line_.empty()) return;
    const std::uint8_t* const ink = &line_[static_cast<std::size_t>(y) * cols_];
    for (int x = 0; x < cols_; ++x) {
      if (ink[x] == 0 || !allows(near_line_, x, y)) continue;
      pixels[x] = mix(pixels[x], colour::line, ink[x] / 255.0);
    }
  }

  /// Rings are translucent, so that walls show through.
  void paint_rings(int y, std::span<Rgb> pixels) const {
    if (ring_radius_ == 0) return;
    const double half = ring_radius_ * Scene::ring_width / 2;
    const double outer = ring_radius_ + half + 1;
    for (const EndMark& mark : scene_.ringed_marks) {
      const double x0 = ruler_.middle(mark.cell.col);
      const double dy = y - ruler_.middle(mark.cell.row);
      if (std::abs(dy) > outer) continue;
      across(x0 - outer, x0 + outer, [&](int x) {
        const double depth = half - std::abs(length(x - x0, dy) - ring_radius_);
        pixels[x] = mix(pixels[x], mark.colour(), colour::ring_tint * coverage(depth));
      });
    }
  }

  /// The start is a disc and a goal is a square, so they differ in more than colour.
  void paint_marks(int y, std::span<Rgb> pixels) const {
    for (const EndMark& mark : marks_near(y, mark_radius_ + 1)) {
      const double x0 = ruler_.middle(mark.cell.col);
      const double dy = std::abs(y - ruler_.middle(mark.cell.row));
      across(x0 - mark_radius_, x0 + mark_radius_, [&](int x) {
        if (!allows(near_marks_, x, y)) return;
        const double depth = mark.role == EndMark::Role::start ? mark_radius_ - length(x - x0, dy)
                                                               : Scene::square_side * mark_radius_ -
                                                                     std::max(std::abs(x - x0), dy);
        pixels[x] = mix(pixels[x], mark.colour(), coverage(depth));
      });
    }
  }

  [[nodiscard]] std::span<const EndMark> marks_near(int y, double distance) const {
    return scene_.marks_near(ruler_.cell_at(y), 2 * distance / ruler_.pair + 1);
  }

  const Scene& scene_;
  const Grid& grid_;
  Spacing ruler_;
  int rows_;
  int cols_;
  double ring_radius_;
  double mark_radius_ = 0;
  /// How much of each pixel the line covers.
  std::vector<std::uint8_t> line_;
  std::optional<Layer> near_line_;
  std::optional<Layer> near_marks_;
};

}  // namespace

bool is_large(const Maze& maze) {
  return std::max(maze.grid.rows(), maze.grid.cols()) > picture_side;
}

int legible_scale(const Maze& maze) {
  if (maze.kind == Maze::Kind::drawing) return 1;
  return std::clamp(picture_side / std::max({maze.grid.rows(), maze.grid.cols(), 1}), 1,
                    largest_cell);
}

void write_canvas(std::ostream& out, const Scene& scene, const Ground& ground, int scale) {
  const Canvas canvas{scene, scale};
  write_png_file(out, canvas.shape(), [&](int y, std::span<std::uint8_t> bytes) {
    canvas.paint(y, ground, as_pixels(bytes));
  });
}

void write_ground(std::ostream& out, const Scene& scene) {
  const Grid& grid = scene.maze.grid;
  const Ground ground = ground_of(scene.maze, scene.wall_colour());
  write_png_file(out, {grid.rows(), grid.cols(), 24}, [&](int row, std::span<std::uint8_t> bytes) {
    ground(row, as_pixels(bytes));
    shade_reach(scene, row, as_pixels(bytes));
  });
}

}  // namespace mazeway
