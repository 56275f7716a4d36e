#pragma once

#include <cstdint>
#include <string>

namespace mazeway::test {

struct Comparison {
  std::uint64_t cases = 0;
  std::string first_difference;
};

/// Runs `find_path` beside the search word for word as taught, whose `valid` calls `Stack::find`,
/// for every `gap`-th 4×4 maze, with every start and goal. It stands here because the support
/// library is optimised.
Comparison compare_on_small_mazes(unsigned gap);

}  // namespace mazeway::test
