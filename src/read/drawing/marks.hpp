#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "read/drawing/ink.hpp"
#include "read/drawing/outline.hpp"

namespace mazeway {

/// A patch of colour that stands for an end.
struct Mark {
  Cell middle;
  Box box;
  std::int64_t area = 0;
  /// "red", "green" and so on.
  std::string_view colour;
};

struct Marks {
  /// None, one, or the start and the goal.
  std::vector<Mark> ends;
  /// What they cover, blurred rims included. It is open ground.
  Mask pixels;
  /// Whether there are patches of colour that are neither walls for sure nor ends.
  bool unexplained = false;
};

/// Looks in the maze and at its gaps, or without an outline everywhere. `walls` is all of the ink.
Marks find_marks(const Ink& ink, const Mask& walls, const std::optional<Outline>& outline,
                 Scale scale);

}  // namespace mazeway
