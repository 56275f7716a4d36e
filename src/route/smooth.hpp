#pragma once

#include <vector>

#include <mazeway/answer.hpp>
#include <mazeway/costs.hpp>
#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>

namespace mazeway {

/// Where legs may run, and what they cost.
struct LegGround {
  /// With a clearance, the cells on which the agent fits.
  const Grid& grid;
  /// May be null.
  const Costs* costs;
  /// Whether legs must keep a clearance, and not only stay off the walls.
  bool keep_clear;
  /// 2 if legs may bend only in the rooms of a wall maze.
  int stride = 1;
};

/// Cuts a path on open cells down to straight legs, in time linear in its length.
Legs smooth(const Path& path, const LegGround& ground);

}  // namespace mazeway
