#pragma once

// The maps of the Moving AI benchmarks: a header of type, height and width, "map", and the rows.

#include <mazeway/load.hpp>

#include "read/text/legend.hpp"

namespace mazeway::text {

bool is_moving_ai(std::string_view text);

/// Throws unless the rows are of the size that the header states.
Sheet find_moving_ai_rows(const Source& source);

/// The format's own walls, unless the options name others. Its S and G are terrain, not marks.
Legend moving_ai_legend(Sheet& sheet, const ReadOptions& options);

}  // namespace mazeway::text
