#pragma once

#include <iosfwd>

#include "write/scene.hpp"

namespace mazeway {

/// Whether it fills a screen at a pixel a cell.
bool is_large(const Maze& maze);

/// How many pixels a side each cell needs for the maze to be legible: 1 if it is large or a
/// drawing.
int legible_scale(const Maze& maze);

/// A PNG in full colour, with smooth lines and marks over `ground`. Rooms get thin walls.
void write_canvas(std::ostream& out, const Scene& scene, const Ground& ground, int scale);

/// A PNG of the maze's own ground and of what the start can reach, at a pixel a cell.
void write_ground(std::ostream& out, const Scene& scene);

}  // namespace mazeway
