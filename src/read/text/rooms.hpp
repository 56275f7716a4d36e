#pragma once

// Wall mazes: rooms with thin walls between them.

#include "read/text/sheet.hpp"

namespace mazeway::text {

/// If the sheet is drawn with +--+ or o---o, turns it into one symbol for each room, wall and post,
/// with '|' for all that is built. Throws if it starts as such a drawing but strays from it.
bool reduce_to_rooms(Sheet& sheet);

/// The same for a drawing in |_ and _, in which one line holds a row of rooms and the wall below.
bool reduce_underscores_to_rooms(Sheet& sheet);

}  // namespace mazeway::text
