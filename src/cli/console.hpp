#pragma once

#include <mazeway/progress.hpp>

#include "write/writers.hpp"

namespace mazeway::cli {

/// The width of standard output, and whether it takes colour.
Terminal terminal();

/// Shows work that lasts over a second on standard error, if that is a terminal, and clears the
/// line when the work is done.
Progress progress_line();

}  // namespace mazeway::cli
