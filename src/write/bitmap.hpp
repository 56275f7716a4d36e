#pragma once

// PNG at a pixel a cell and a few bits a pixel, made from the grid's words: for large mazes.

#include <iosfwd>

#include "write/scene.hpp"

namespace mazeway {

/// The grid alone, in black and white.
void write_bitmap(std::ostream& out, const Grid& grid);

/// The scene over its grid, in sixteen colours.
void write_bitmap(std::ostream& out, const Scene& scene);

}  // namespace mazeway
