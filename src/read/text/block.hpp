#pragma once

#include "read/text/sheet.hpp"

namespace mazeway::text {

/// The lines of a text that are the maze, without the title, size line and notes around them.
/// Throws if there are none, or several mazes.
Sheet find_block(const Source& source, const ReadOptions& options);

}  // namespace mazeway::text
