#include "cli/arguments.hpp"

namespace mazeway::cli {

ExitStatus run_check(const Arguments& /*arguments*/) { throw Error("check is not built yet"); }

}  // namespace mazeway::cli
