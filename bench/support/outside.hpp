#pragma once

#include <optional>
#include <string>
#include <vector>

#include <mazeway/rules.hpp>

#include "support/maps.hpp"

namespace mazeway::bench {

/// The programs that MAZEWAY_PEERS names, separated by spaces.
std::vector<std::string> outside_peers();

struct OutsideResult {
  double microseconds_a_query;
  double total_cost;
};

/// Runs `PROGRAM 4|8 MAP SCEN`, which prints the two numbers of its result. Nothing if it fails, as
/// it should for moves that it does not make, or if the case has no files.
std::optional<OutsideResult> run_outside(const std::string& program, Moves moves, const Case& map);

}  // namespace mazeway::bench
