// Any bytes are an answer that can be judged, or else are refused with an Error.

#include <cstddef>
#include <cstdint>
#include <string>

#include <mazeway/check.hpp>
#include <mazeway/generate_maze.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace mazeway;
  static const Maze blocks = generate_maze(2, 2, {.loops = 1});
  static const Maze walls = generate_maze(3, 3, {.loops = 0.5}, Style::walls);
  try {
    const Attempt attempt = parse_attempt(std::string(data, data + size));
    check(blocks, attempt, {.start_was_typed = true});
    check(walls, attempt);
    check(blocks, attempt, {.accept = Accept::shortest, .moves = Moves::eight});
  } catch (const Error&) {
  }
  return 0;
}
