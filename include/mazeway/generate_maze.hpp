#pragma once

#include <cstdint>

#include <mazeway/generate.hpp>
#include <mazeway/maze.hpp>

namespace mazeway {

enum class Style : std::uint8_t {
  blocks,  ///< walls are cells, and the ends are the two gaps
  walls,   ///< walls are thin, positions count rooms, and the ends are the rooms behind the gaps
};

/// `generate` with its ends set, ready to solve or save.
Maze generate_maze(int rows, int cols, const GenerateOptions& options = {},
                   Style style = Style::blocks);

}  // namespace mazeway
