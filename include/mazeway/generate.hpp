#pragma once

#include <cstdint>
#include <string_view>

#include <mazeway/cell.hpp>
#include <mazeway/grid.hpp>
#include <mazeway/progress.hpp>

namespace mazeway {

enum class Algorithm : std::uint8_t {
  backtracking,  ///< long, winding corridors with few forks
  wilson,        ///< every perfect maze is equally likely
  kruskal,       ///< many short dead ends; takes 12 bytes a room
};

/// "backtracking", "wilson" or "kruskal", in either letter case. Throws at any other name.
Algorithm algorithm_named(std::string_view name);

struct GenerateOptions {
  /// The same size, seed, algorithm and loops give the same maze on every platform.
  std::uint64_t seed = 0;
  Algorithm algorithm = Algorithm::backtracking;
  /// The share, from 0 to 1, of a perfect maze's inner walls to remove. Each makes a loop.
  double loops = 0;
  Progress progress{};
};

/// A maze of `rows` by `cols` rooms. Room r,c is cell 2r+1,2c+1, and the cells between rooms are
/// walls or doorways. Without loops, exactly one path joins any two open cells.
/// Throws if the size or `loops` is out of range.
Grid generate(int rows, int cols, const GenerateOptions& options = {});

/// The two gaps in a generated maze's outer wall: above its first room, and below its last.
inline Cell entrance_of(const Grid& /*generated*/) { return {0, 1}; }
inline Cell exit_of(const Grid& generated) { return {generated.rows() - 1, generated.cols() - 2}; }

}  // namespace mazeway
