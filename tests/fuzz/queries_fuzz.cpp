// Any bytes are refused, or give queries whose ends are open cells.

#include <unistd.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

#include <mazeway/load.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace mazeway;
  const Maze maze{Grid{"..#", "..."}};
  const auto file =
      std::filesystem::temp_directory_path() / ("mazeway-queries-" + std::to_string(getpid()));
  std::ofstream{file, std::ios::binary} << std::string{data, data + size};
  try {
    for (const Query& query : load_queries(file, maze)) {
      if (!maze.grid.is_open(query.start) || !maze.grid.is_open(query.goal)) std::abort();
    }
  } catch (const Error&) {
    // A refusal is a right answer.
  }
  std::filesystem::remove(file);
  return 0;
}
