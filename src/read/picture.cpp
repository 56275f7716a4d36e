#include "read/gaps.hpp"
#include "read/picture/decode.hpp"
#include "read/readers.hpp"

namespace mazeway {

bool is_picture(std::string_view bytes) { return is_png(bytes); }

Maze read_picture(const Input& input, const ReadOptions& options) {
  std::optional<Grid> white = decode_black_and_white_png(input.bytes);
  if (!white) throw Error("not built yet");
  Maze maze{std::move(*white), Maze::Kind::pixels};
  take_ends_from_gaps(maze, options, input.name);
  return maze;
}

}  // namespace mazeway
