#pragma once

#include <mazeway/load.hpp>

#include "read/text/legend.hpp"

namespace mazeway::text {

/// Sets a maze's ends from the marks of its sheet, or else from gaps, or leaves doubts.
void find_ends(Maze& maze, const Sheet& sheet, const Legend& legend, const ReadOptions& options);

}  // namespace mazeway::text
