#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "route/index/corner_map.hpp"
#include "route/index/length.hpp"

namespace mazeway::indexing {

/// One end's view of an edge between two corners.
struct Link {
  Length length : 60;
  /// Of the first corner on the way.
  Length heading : 4;
  Node to;
  /// The corner that a shortcut stands in for, or `no_node` if the two ends see each other.
  Node via;
};

/// Each corner's links.
using Graph = std::vector<std::vector<Link>>;

/// The most that a graph takes on its way to becoming a hierarchy, the hierarchy included.
constexpr std::size_t building_bytes(std::size_t nodes, std::size_t edges) {
  return nodes * 112 + edges * 44;
}

/// Links the corners that see each other. Gives up if that would take over `budget` bytes.
std::optional<Graph> link_corners(const CornerMap& corners, std::size_t budget);

}  // namespace mazeway::indexing
