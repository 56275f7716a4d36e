#pragma once

// Which pieces of ink make up the maze.

#include <optional>
#include <vector>

#include "read/drawing/regions.hpp"
#include "read/drawing/scale.hpp"

namespace mazeway {

/// The pieces of ink that may be part of the outer wall.
struct Structure {
  std::vector<bool> pieces;
  Box box;
  std::int64_t runs = 0;
  /// The box of the most intricate one.
  Box main{};
};

/// What looks like a caption, a rule, a blot or a frame.
enum class Extras : bool { dropped, kept };

/// The most intricate piece, the large ones beside it, and all but the small ones among these.
/// A piece by the `end` is preferred.
Structure structure_of(const Regions& pieces, Scale scale, Extras extras, std::optional<Cell> end);

/// What a frame holds, or else the whole picture. A frame is a closed rectangle without branches,
/// round a maze that stands more than a corridor clear of it.
Box page_of(const Mask& ink);

/// Whether `inside` holds the picture's subject, and not one building on a map. Other mazes of
/// its own size count against it only if it was not `chosen` from among them.
bool is_the_subject(const Mask& inside, const Box& box, const Regions& pieces, bool chosen);

}  // namespace mazeway
