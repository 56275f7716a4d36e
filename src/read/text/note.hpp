#pragma once

#include <optional>
#include <string>
#include <vector>

#include <mazeway/cell.hpp>

namespace mazeway::text {

/// What our own text output says on its last line, where the maze alone would not read back:
///     mazeway: --costs --from 0,0 --to 4,7 --wall '1'
struct Note {
  bool costs = false;
  /// From the top left, in positions.
  std::optional<Cell> from;
  std::vector<Cell> to;
  std::string wall;
};

/// Cuts the note off the end of `text`. Throws, calling the file `name`, if it is garbled.
std::optional<Note> take_note(std::string& text, const std::string& name);

}  // namespace mazeway::text
