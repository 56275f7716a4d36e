#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include <mazeway/progress.hpp>

#include "route/index/graph.hpp"

namespace mazeway::indexing {

/// What a stage of the build may spend. Work is counted, not timed, so that the index is the same
/// on every machine and with any number of threads. A unit is about a nanosecond of one core.
struct Allowance {
  std::size_t bytes;
  std::uint64_t work;
};

/// What progress reports call the build. Contraction is its first half, and labelling its second.
inline constexpr std::string_view build_name = "building the index";

/// The corners in the order in which they left the graph. None is linked to another of its round.
using Rounds = std::vector<std::vector<Node>>;

/// Takes the corners out of `graph`, the least important first, adding shortcuts so that the
/// distances between the others stay the same. Each keeps the links that it had when it left.
/// If the allowance runs out, the remaining corners are in no round.
Rounds contract(Graph& graph, const CornerMap& corners, Allowance allowance,
                const Progress& progress);

}  // namespace mazeway::indexing
