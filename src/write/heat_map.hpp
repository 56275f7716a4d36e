#pragma once

#include <iosfwd>

#include <mazeway/distances.hpp>
#include <mazeway/maze.hpp>

namespace mazeway {

/// A PNG that runs from yellow at the sources to violet at the dearest cell. Open cells that have
/// no cost are white.
void write_heat_map(std::ostream& out, const Maze& maze, const DistanceField& field);

}  // namespace mazeway
