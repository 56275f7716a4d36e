#pragma once

// Writers of a distance field, in the user's positions.

#include <iosfwd>

#include <mazeway/distances.hpp>
#include <mazeway/maze.hpp>

namespace mazeway {

/// A table in the shape of the maze, top row first, with nothing in a cell that has no cost.
void write_field_csv(std::ostream& out, const Maze& maze, const DistanceField& field);

/// One object, in which `costs[row][col]` is a number or null.
void write_field_json(std::ostream& out, const Maze& maze, const DistanceField& field);

/// One line for a person: how much was reached, and the farthest of it.
void write_field_summary(std::ostream& out, const Maze& maze, const DistanceField& field);

}  // namespace mazeway
