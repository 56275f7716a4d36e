#include <algorithm>
#include <memory>
#include <numeric>
#include <utility>

#include "read/drawing/drawing.hpp"
#include "read/gaps.hpp"
#include "read/picture/greys.hpp"
#include "read/picture/pack.hpp"
#include "read/readers.hpp"

namespace mazeway {
namespace {

Maze read_costs(const Input& input, const ReadOptions& options) {
  GreyCosts costs;
  std::iota(costs.of_grey.begin(), costs.of_grey.end(), 0);
  if (options.invert) std::ranges::reverse(costs.of_grey);
  Maze maze = maze_of_greys(decode(input.bytes), costs, Maze::Kind::pixels);
  take_ends_from_gaps(maze, options, input.name);
  return maze;
}

/// The white pixels, if all the others are black.
std::optional<Grid> white_of(const Picture& picture) {
  const auto is_pure = [](Rgb pixel) {
    return pixel.red == pixel.green && pixel.red == pixel.blue &&
           (pixel.red == 0 || pixel.red == 255);
  };
  if (!std::ranges::all_of(picture.pixels, is_pure)) return std::nullopt;
  const auto is_white = [&](std::size_t index) { return picture.pixels[index].red != 0; };
  return mask_where(picture.rows, picture.cols, is_white).to_grid();
}

Picture picture_of(const Grid& open, bool invert) {
  Picture picture{open.rows(), open.cols(), {}};
  picture.pixels.reserve(open.size());
  for (Cell cell; cell.row < open.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < open.cols(); ++cell.col) {
      picture.pixels.push_back(open.is_open(cell) != invert ? Rgb{255, 255, 255} : Rgb{0, 0, 0});
    }
  }
  return picture;
}

Maze with_picture(Picture picture, Drawing drawing) {
  picture.outside = std::move(drawing.outside);
  drawing.maze.picture = std::make_shared<const Picture>(std::move(picture));
  return std::move(drawing.maze);
}

Maze read_black_and_white(Grid white, const Input& input, const ReadOptions& options) {
  Grid open = options.invert ? (~Mask{white}).to_grid() : std::move(white);
  if (is_bare_grid(open) || open.size() > max_pixels) {
    Maze maze{std::move(open), Maze::Kind::pixels};
    take_ends_from_gaps(maze, options, input.name);
    return maze;
  }
  Drawing drawing = read_drawing(open, options, input.name);
  // The grid says it all unless the outside is closed or the shades are swapped.
  if (!options.invert && drawing.maze.grid == open) return std::move(drawing.maze);
  return with_picture(picture_of(open, options.invert), std::move(drawing));
}

}  // namespace

bool is_picture(std::string_view bytes) { return type_of(bytes) != FileType::unknown; }

Maze read_picture(const Input& input, const ReadOptions& options) {
  if (options.costs) return read_costs(input, options);
  if (std::optional<Grid> white = decode_black_and_white_png(input.bytes)) {
    return read_black_and_white(std::move(*white), input, options);
  }
  Picture picture = decode(input.bytes).picture;
  if (std::optional<Grid> white = white_of(picture)) {
    return read_black_and_white(std::move(*white), input, options);
  }
  Drawing drawing = read_drawing(picture, options, input.name);
  return with_picture(std::move(picture), std::move(drawing));
}

}  // namespace mazeway
