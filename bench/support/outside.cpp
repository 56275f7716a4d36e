#include "support/outside.hpp"

#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <sstream>

#include <fmt/core.h>

namespace mazeway::bench {

std::vector<std::string> outside_peers() {
  const char* const names = std::getenv("MAZEWAY_PEERS");
  std::istringstream words{names != nullptr ? names : ""};
  return {std::istream_iterator<std::string>{words}, {}};
}

std::optional<OutsideResult> run_outside(const std::string& program, Moves moves, const Case& map) {
  if (map.map_file.empty()) return std::nullopt;
  std::FILE* const output = popen(fmt::format("'{}' {} '{}' '{}'", program, static_cast<int>(moves),
                                              map.map_file.string(), map.query_file.string())
                                      .c_str(),
                                  "r");
  if (output == nullptr) return std::nullopt;
  OutsideResult result{};
  const int numbers =
      std::fscanf(output, "%lf %lf", &result.microseconds_a_query, &result.total_cost);
  if (pclose(output) != 0 || numbers != 2) return std::nullopt;
  return result;
}

}  // namespace mazeway::bench
