#pragma once

// A first look at a drawing, to which its readings are held.

#include <optional>

#include "read/drawing/ink.hpp"
#include "read/drawing/outline.hpp"

namespace mazeway {

struct Survey {
  Mask walls;
  /// What is drawn beyond it is no part of the maze.
  Box page;
  Scale scale;
  std::optional<Outline> outline;
};

/// Goes by all the lines if they make a clean maze, and else by the strong ones.
Survey survey(const Ink& ink, std::optional<Cell> end);

/// Bridges the cracks where lines fail to meet: those much narrower than a corridor, and not much
/// wider than the lines.
Mask sealed(const Mask& walls, Scale scale);

}  // namespace mazeway
