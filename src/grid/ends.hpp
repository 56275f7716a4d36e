#pragma once

#include <span>

#include <mazeway/error.hpp>
#include <mazeway/grid.hpp>

namespace mazeway {

/// The check that every search makes at its door.
inline void check_ends(const Grid& grid, Cell start, std::span<const Cell> goals) {
  if (goals.empty()) throw Error("a search needs at least one goal");
  if (!grid.is_open(start)) grid.check_end(start, "start");
  for (const Cell goal : goals) {
    if (!grid.is_open(goal)) grid.check_end(goal, "goal");
  }
}

}  // namespace mazeway
