#pragma once

#include "maze/mask.hpp"

namespace mazeway {

/// A maze's usual widths, in pixels. Every other length in reading a drawing is a multiple of them.
struct Scale {
  int corridor = 1;
  int wall = 1;
};

/// Measures along a sample of the rows and columns.
Scale measure(const Mask& walls);

/// Of the open cells beside a wall, the share that lie in a passage one cell wide. From a sample.
double pinched_share(const Grid& grid);

}  // namespace mazeway
