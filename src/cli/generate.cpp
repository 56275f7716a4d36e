#include "cli/arguments.hpp"

namespace mazeway::cli {

ExitStatus run_generate(const Arguments& /*arguments*/) {
  throw Error("generate is not built yet");
}

}  // namespace mazeway::cli
