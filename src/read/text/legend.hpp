#pragma once

#include <string>
#include <vector>

#include <mazeway/load.hpp>

#include "read/text/sheet.hpp"

namespace mazeway::text {

/// What the symbols of a sheet mean. All that are not walls are open.
struct Legend {
  SymbolSet walls;
  SymbolSet starts;
  SymbolSet goals;
  /// Unknown symbols that occur once, or in two gaps. They may be somebody's marks.
  SymbolSet strays;
  Symbol floor = ' ';
  /// Whether the text alone shows the walls, and would with a path drawn on it.
  bool plain = true;
  std::vector<std::string> inferred;
};

/// The symbols that a set of options makes walls, by name or by a cost of 0.
SymbolSet given_walls(Sheet& sheet, const ReadOptions& options);

/// Works out the legend from the options, from convention and from evidence. Throws if a symbol
/// could be wall or floor. With `rooms`, the sheet is a wall maze in which '|' is every wall.
Legend read_legend(Sheet& sheet, const ReadOptions& options, bool rooms);

}  // namespace mazeway::text
