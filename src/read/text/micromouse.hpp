#pragma once

// Micromouse files that list each room's walls. Those drawn in text are wall mazes like any other.

#include <string_view>

#include <mazeway/load.hpp>

#include "read/text/lines.hpp"

namespace mazeway::text {

/// A .maz file: 256 bytes, of which byte 16x + y has N=1, E=2, S=4 and W=8.
bool is_maz(std::string_view bytes);
Maze read_maz(const Source& source, const ReadOptions& options);

/// A .num file: lines of "x y N E S W".
bool is_num(std::string_view text);
Maze read_num(const Source& source, const ReadOptions& options);

/// In a wall maze of the contest's 16 by 16 rooms, the ends that are not yet known are the
/// contest's: from the bottom left room to the middle four.
void take_contest_ends(Maze& maze, const ReadOptions& options);

}  // namespace mazeway::text
