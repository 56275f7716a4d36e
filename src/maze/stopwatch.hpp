#pragma once

#include <chrono>
#include <utility>

namespace mazeway {

class Stopwatch {
 public:
  /// Since it was made, or since the last lap.
  [[nodiscard]] double seconds() const { return Seconds{Clock::now() - began_}.count(); }

  /// Returns `seconds()` and starts again.
  double lap() {
    const Clock::time_point now = Clock::now();
    return Seconds{now - std::exchange(began_, now)}.count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  Clock::time_point began_ = Clock::now();
};

}  // namespace mazeway
