#pragma once

#include <optional>

#include <mazeway/load.hpp>

#include "read/text/sheet.hpp"

namespace mazeway::text {

/// The cost of each cell, if the options ask for any: from its number, or from its symbol. Walls
/// and marks cost 1. Throws, by place, at a cost that is negative.
std::optional<Costs> read_terrain(Sheet& sheet, const Grid& grid, const ReadOptions& options);

}  // namespace mazeway::text
