#pragma once

#include <optional>
#include <span>
#include <vector>

#include "backtrack/bands.hpp"
#include "backtrack/legs.hpp"

namespace mazeway {

/// Backtracks from `start`, which must be fresh, to the first goal. Returns the legs on `stack`,
/// of which the last ends at the goal and its exit means nothing; or none if there is no path.
/// The goal is left fresh, so that another walk can go on from it.
std::span<const Leg> walk(Bands& bands, Spot start, std::vector<Leg>& stack);

}  // namespace mazeway
