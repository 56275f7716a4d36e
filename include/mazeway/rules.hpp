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
};

}  // namespace mazeway
