#pragma once

#include <optional>

#include "read/text/sheet.hpp"

namespace mazeway::text {

/// What the cells round the edge of a sheet say about its walls.
struct OuterWall {
  OuterWall(const Sheet& sheet, const SymbolSet& marks);

  Census census{};
  std::uint64_t size = 0;
  /// The symbol that it is made of, if it is whole but for a narrow way in and a way out.
  std::optional<Symbol> symbol;
  /// The share of the cells inside it that are not that symbol, and their number.
  double open_share = 0;
  std::uint64_t open_cells = 0;

  /// An open field with a few obstacles also has an edge that is all one symbol.
  [[nodiscard]] bool holds_passages() const { return open_cells >= 3 && open_share >= 1.0 / 3; }
};

}  // namespace mazeway::text
