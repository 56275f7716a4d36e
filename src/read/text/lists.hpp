#pragma once

#include <optional>

#include "read/text/sheet.hpp"

namespace mazeway::text {

/// The rows of a nested list in JSON, Python or C spelling, or of a list of strings, if the text
/// holds one. Throws if it holds several, or one that is cut off.
std::optional<Sheet> find_list(const Source& source, const ReadOptions& options);

}  // namespace mazeway::text
