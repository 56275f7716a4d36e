#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "maze/stopwatch.hpp"

namespace mazeway::cli {
namespace {

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

/// Replaces the last line of the terminal.
void show(const std::string& status) { std::fprintf(stderr, "\r\033[K%s\r", status.c_str()); }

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
      show("");
    } else if (done < 1 && watch.seconds() >= due) {
      show(fmt::format("{} {:.0f}%", work, 100 * done));
      due = watch.seconds() + 0.1;
    }
  };
}

Ticker::Ticker(std::string_view work) {
  if (isatty(STDERR_FILENO) == 0) return;
  thread_ = std::jthread{[work](const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock{mutex};
    std::condition_variable_any nobody;
    int seconds = 0;
    while (!nobody.wait_for(lock, stop, std::chrono::seconds{1},
                            [&] { return stop.stop_requested(); })) {
      show(fmt::format("{}, {} s", work, ++seconds));
    }
    if (seconds > 0) show("");
  }};
}

}  // namespace mazeway::cli
