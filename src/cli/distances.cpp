#include "cli/arguments.hpp"

namespace mazeway::cli {

ExitStatus run_distances(const Arguments& /*arguments*/) {
  throw Error("distances is not built yet");
}

}  // namespace mazeway::cli
