#pragma once

// Changes of shape that keep a set's topology: what four-way moves joined stays joined, what they
// did not stays apart, and each hole remains.

#include "maze/mask.hpp"

namespace mazeway {

/// Peels `shape` evenly from all sides, down to lines one pixel wide. The `pinned` pixels stay.
Mask thinned(const Mask& shape, const Mask& pinned);

/// Takes from `shape` those pixels of `unwanted` that lie on its rim and that it can spare.
Mask trimmed(const Mask& shape, const Mask& unwanted);

/// Grows `shape` within `room` by up to `layers`, leaving a wall wherever two sides would meet.
Mask regrown(const Mask& shape, const Mask& room, int layers);

}  // namespace mazeway
