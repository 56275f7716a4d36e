#pragma once

#include <cstdint>

namespace mazeway {

enum class Moves : std::uint8_t { four = 4, eight = 8 };

/// How many of the two cells beside a diagonal move may be walls: none, one or both.
enum class Corners : std::uint8_t { avoid, cut, squeeze };

/// How an agent may move. Mazeway picks the method that suits the rules and the map.
struct Rules {
  Moves moves = Moves::four;
  Corners corners = Corners::avoid;
  /// The agent's radius, in cells. It stands only where the middle of the cell is at least this far
  /// from every wall's edge; other cells count as walls. The edge of the map is no wall.
  double clearance = 0;
};

}  // namespace mazeway
