#pragma once

#include "read/text/sheet.hpp"

namespace mazeway::text {

/// The lines of a text that are the maze, without the title, size line and notes around them.
/// Throws if there are none, or several mazes.
Sheet find_block(const Source& source, const ReadOptions& options);

/// Throws if the rows are of different lengths, unless an editor may have stripped their blanks.
void check_row_lengths(const Sheet& sheet);

}  // namespace mazeway::text
