#pragma once

#include <string_view>
#include <thread>

#include <mazeway/progress.hpp>

#include "write/writers.hpp"

namespace mazeway::cli {

/// The width of standard output, and whether it takes colour.
Terminal terminal();

/// Shows work that lasts over a second on standard error, if that is a terminal, and clears the
/// line when the work is done.
Progress progress_line();

/// The same for work that cannot tell how far it has come: while this lives, the line names the
/// work and counts the seconds.
class Ticker {
 public:
  explicit Ticker(std::string_view work);

 private:
  std::jthread thread_;
};

template <class Action>
auto while_showing(std::string_view work, const Action& action) {
  const Ticker ticker{work};
  return action();
}

}  // namespace mazeway::cli
