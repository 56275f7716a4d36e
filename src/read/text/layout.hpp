#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "read/text/lines.hpp"

namespace mazeway::text {

/// A first look at a text that has a row of the maze on each line.
struct Survey {
  /// A few lines from all over the likeliest stretch of the text. Most of them are rows.
  std::vector<std::string_view> sample;
  /// The number of lines in that stretch.
  std::size_t lines = 0;
  Layout layout;
};

/// Throws if the text is all prose. With `characters`, it is not taken for a table.
Survey survey(const Source& source, bool characters);

/// Whether a line holds what reads as a word, and so is likely a title or a note.
bool is_prose(std::string_view line);
/// Whether a line is one character over and over, as a wall or an underline is.
bool is_solid(std::string_view line);

}  // namespace mazeway::text
