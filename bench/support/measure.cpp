#include "support/measure.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <limits>

#include <fmt/format.h>

#include "maze/stopwatch.hpp"

namespace mazeway::bench {

std::vector<double> race(const std::vector<std::function<void()>>& rivals, int rounds) {
  std::vector<double> best(rivals.size(), std::numeric_limits<double>::infinity());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < rivals.size(); ++i) {
      const Stopwatch watch;
      rivals[i]();
      best[i] = std::min(best[i], watch.seconds());
    }
  }
  return best;
}

double geometric_mean(std::span<const double> values) {
  double logs = 0;
  for (const double value : values) logs += std::log(value);
  return std::exp(logs / static_cast<double>(values.size()));
}

void print_row(const std::vector<std::string>& cells) {
  fmt::print("| {} |\n", fmt::join(cells, " | "));
  std::fflush(stdout);
}

void print_head(const std::string& title, const std::vector<std::string>& columns) {
  fmt::print("\n{}\n\n", title);
  print_row(columns);
  print_row(std::vector<std::string>(columns.size(), "---"));
}

std::string figure(double value) {
  const int decimals = value > 0 ? 2 - static_cast<int>(std::floor(std::log10(value))) : 0;
  return fmt::format("{:.{}f}", value, std::max(decimals, 0));
}

}  // namespace mazeway::bench
