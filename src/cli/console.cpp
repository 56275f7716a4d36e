#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>

#include <fmt/core.h>

#include "maze/stopwatch.hpp"

namespace mazeway::cli {
namespace {

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

Terminal terminal() {
  // A file or a pipe has no width of its own.
  if (isatty(STDOUT_FILENO) == 0) return {.columns = 200};
  Terminal screen{.colour = variable("NO_COLOR").empty() && variable("TERM") != "dumb"};
  if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    screen.columns = size.ws_col;
  }
  return screen;
}

Progress progress_line() {
  if (isatty(STDERR_FILENO) == 0) return {};
  return [watch = Stopwatch{}, due = 1.0](std::string_view work, double done) mutable {
    if (done >= 1 && due > 1) {
      fmt::print(stderr, "\r\033[K");
    } else if (done < 1 && watch.seconds() >= due) {
      fmt::print(stderr, "\r\033[K{} {:.0f}%\r", work, 100 * done);
      due = watch.seconds() + 0.1;
    }
  };
}

}  // namespace mazeway::cli
