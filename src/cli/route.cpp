#include "cli/arguments.hpp"

namespace mazeway::cli {

ExitStatus run_route(const Arguments& /*arguments*/) { throw Error("route is not built yet"); }

}  // namespace mazeway::cli
