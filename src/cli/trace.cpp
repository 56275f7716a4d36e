#include "cli/arguments.hpp"

namespace mazeway::cli {

ExitStatus run_trace(const Arguments& /*arguments*/) { throw Error("trace is not built yet"); }

}  // namespace mazeway::cli
