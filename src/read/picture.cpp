#include <algorithm>
#include <numeric>

#include "read/gaps.hpp"
#include "read/picture/greys.hpp"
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

}  // namespace

bool is_picture(std::string_view bytes) { return type_of(bytes) != FileType::unknown; }

Maze read_picture(const Input& input, const ReadOptions& options) {
  if (options.costs) return read_costs(input, options);
  std::optional<Grid> white = decode_black_and_white_png(input.bytes);
  if (!white) throw Error("not built yet");
  Maze maze{std::move(*white), Maze::Kind::pixels};
  take_ends_from_gaps(maze, options, input.name);
  return maze;
}

}  // namespace mazeway
