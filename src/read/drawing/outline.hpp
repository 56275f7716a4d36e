#pragma once

#include <optional>
#include <vector>

#include "read/drawing/regions.hpp"
#include "read/drawing/scale.hpp"
#include "read/gaps.hpp"

namespace mazeway {

/// A maze's outer wall, of whatever shape.
struct Outline {
  /// The outer wall and all that is within it.
  Mask inside;
  Box box;
  /// In reading order.
  std::vector<Gap> gaps;
  /// Gaps that lead hardly anywhere, and so may be mere dents in the wall.
  std::vector<Gap> blind_gaps;
  /// Whether there are two gaps, with a way between them.
  bool passable = false;
  /// Whether the floor falls into many parts, as when the paper's ruling is taken for walls.
  bool fragmented = false;
  /// Whether a gap is much narrower than a corridor.
  bool cracked = false;
  /// Whether the outer wall has no gap and stands apart from the inner ones, as a frame would.
  bool framed = false;

  [[nodiscard]] bool is_clean() const {
    return gaps.size() <= 2 && !fragmented && !cracked && !framed;
  }
};

/// The outside is wherever a disc, wider than any corridor, can roll from beyond the picture.
/// Captions, arrows and frames do not stop it. An open map has no outline.
/// Nor has a page of several mazes, unless an `end` tells which is meant.
std::optional<Outline> find_outline(const Mask& walls, Scale scale, std::optional<Cell> end = {});

/// The same, by the walls with their cracks `mended` if it is not clean without. Mending comes
/// second because it also joins captions and arrows to the wall.
std::optional<Outline> find_outline(const Mask& walls, const Mask& mended, Scale scale,
                                    std::optional<Cell> end);

/// The convex hull of a maze that has no outer wall, with its marks. Nothing if it has no margin.
std::optional<Mask> find_hull(const Mask& walls, const Mask& marks, Scale scale);

/// The centre of the room in the middle of a maze, if it is clearly the widest place.
std::optional<Cell> middle_room(const Mask& open, const Outline& outline, Scale scale);

}  // namespace mazeway
