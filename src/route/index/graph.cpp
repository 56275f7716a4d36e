#include "route/index/graph.hpp"

#include <atomic>
#include <cstdint>

#include <tbb/blocked_range.h>
#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

namespace mazeway::indexing {

std::optional<Graph> link_corners(const CornerMap& corners, std::size_t budget) {
  Graph graph(corners.size());
  std::atomic<std::size_t> edges = 0;
  const auto fits = [&] { return building_bytes(graph.size(), edges) <= budget; };
  tbb::enumerable_thread_specific<std::vector<Reach>> spaces{
      std::vector<Reach>(corners.most_in_sight())};
  const auto look_ahead = [&](const tbb::blocked_range<Node>& nodes) {
    std::vector<Reach>& space = spaces.local();
    for (Node node = nodes.begin(); node != nodes.end() && fits(); ++node) {
      const std::span<const Reach> seen = corners.look_ahead(node, space);
      graph[node].reserve(2 * seen.size());
      for (const Reach reach : seen) {
        graph[node].push_back({reach.length, reach.heading, reach.node, no_node});
      }
      edges += seen.size();
    }
  };
  tbb::parallel_for(tbb::blocked_range<Node>{0, corners.size(), 256}, look_ahead);
  if (!fits()) return std::nullopt;

  // Backwards, so that a corner has only its own links when its turn comes.
  for (Node node = corners.size(); node-- > 0;) {
    for (const Link& link : graph[node]) {
      graph[link.to].push_back({link.length, turned_round(link.heading), node, no_node});
    }
  }
  return graph;
}

}  // namespace mazeway::indexing
