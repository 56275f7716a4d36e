#pragma once

// Signs that a picture has been misread.

#include "read/drawing/reading.hpp"

namespace mazeway {

/// Whether a large picture is all grain, with little bare paper. Reading it would take long.
bool is_noise(const Ink& ink);

/// Whether a tiny picture is in many tones. Chance alone gives such a one two gaps and a way
/// between.
bool is_icon(const Ink& ink, const Marks& marks);

/// Whether a wall reaches each side, so that there is no margin.
bool fills_picture(const Grid& grid);

/// Withdraws the ends of a doubtful reading: a refusal is better than a wrong line or a false "no
/// path". Ends that the user gives still count.
void vet(Reading& reading, const Mask& walls, const Subject& subject);

}  // namespace mazeway
