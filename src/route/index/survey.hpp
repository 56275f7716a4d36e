#pragma once

#include <cstddef>

#include <mazeway/rules.hpp>

#include "route/index/bit_plane.hpp"

namespace mazeway::indexing {

/// What the cost of an index depends on, as far as a quick look at a map can tell. A cell is
/// narrow if it is in no open square of four.
struct Survey {
  double words = 0;
  double open_cells = 0;
  double open_squares = 0;
  double narrow_cells = 0;
  double narrow_corners = 0;
  double wide_corners = 0;
  double dead_ends = 0;
  /// About how many separate walls a route can go round.
  double loops = 0;
  /// The mean number of corners that a wide corner sees, from a sample.
  double links = 0;
};

/// Takes no sample of links if there are over `most_corners` wide corners.
Survey survey(const BitPlane& open, Moves moves, std::size_t most_corners);

}  // namespace mazeway::indexing
