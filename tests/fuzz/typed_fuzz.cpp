// Any bytes are read as a typed maze or refused, and what is read can be written.

#include <cstddef>
#include <cstdint>
#include <sstream>

#include "read/readers.hpp"
#include "write/writers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace mazeway;
  if (size < 2) return 0;
  // The first byte picks the options.
  ReadOptions options{.costs = (data[0] & 1U) != 0};
  if ((data[0] & 2U) != 0) options.wall = {'1'};
  if ((data[0] & 4U) != 0) options.from = Position{0, 0};
  if ((data[0] & 8U) != 0) options.symbol_costs = {{"~", 2}};
  try {
    const Maze maze = read_typed({{data + 1, data + size}, "maze"}, options);
    std::ostringstream out;
    write_text(out, maze, nullptr);
  } catch (const Error&) {
    // A refusal is a right answer.
  }
  return 0;
}
