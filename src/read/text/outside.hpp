#pragma once

#include <mazeway/load.hpp>

#include "read/text/sheet.hpp"

namespace mazeway::text {

/// A mark typed just outside a gap widens the grid by blanks that are no part of the maze, and a
/// path could go round by them. This closes them, but for the way from each mark to its gap.
/// Call it once the marked ends are set.
void close_outside(Maze& maze, const Sheet& sheet, const ReadOptions& options);

}  // namespace mazeway::text
