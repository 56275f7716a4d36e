#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "backtrack/planes.hpp"

namespace mazeway {

/// Closes dead ends in words `first` to `last` of one band, for as long as that is cheaper than
/// walking into them. It spares `ends`, which must be sorted, and reads one word past each side.
void fill_dead_ends(Word* open, std::optional<Doors> doors, std::size_t first, std::size_t last,
                    std::span<const Spot> ends);

}  // namespace mazeway
