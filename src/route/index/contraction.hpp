#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <mazeway/progress.hpp>

#include "route/index/graph.hpp"
#include "route/index/workers.hpp"

namespace mazeway::indexing {

/// What progress reports call the build. Contraction is its first half, and labelling its second.
inline constexpr std::string_view build_name = "building the index";

/// The corners in the order in which they left the graph. None is linked to another of its round.
using Rounds = std::vector<std::vector<Node>>;

/// Takes the corners out of `graph`, the least important first, adding shortcuts so that the
/// distances between the others stay the same. Each keeps the links that it had when it left.
/// Gives up if the allowance runs out.
std::optional<Rounds> contract(Graph& graph, const CornerMap& corners, Allowance allowance,
                               const Progress& progress);

}  // namespace mazeway::indexing
