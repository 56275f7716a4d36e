#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "route/index/contraction.hpp"
#include "route/index/graph.hpp"
#include "route/index/run_list.hpp"

namespace mazeway::indexing {

/// A link from a corner up to a more important one, with the moves that it stands for.
struct Arc {
  Length length;
  Node to;
  /// If `is_spelled`, where its runs begin and end. Otherwise two arcs from the corner that it
  /// stands in for: one to the corner that it leaves, and one to `to`.
  std::uint32_t first;
  std::uint32_t second;
  bool is_spelled;
};

/// A contraction hierarchy. Between any two connected corners, some shortest path climbs arcs from
/// both ends.
class Hierarchy {
 public:
  /// Spells out the short arcs, as far as `spare_bytes` allow.
  Hierarchy(Graph graph, const Rounds& rounds, const CornerMap& corners, std::size_t spare_bytes);

  [[nodiscard]] std::span<const Arc> arcs(Node node) const {
    return {arcs_.data() + first_arc_[node], arcs_.data() + first_arc_[node + 1]};
  }
  [[nodiscard]] std::size_t bytes() const;

  /// Adds the moves along `arc`, or back along it.
  void write(const Arc& arc, RunList& out) const;
  void write_reversed(const Arc& arc, RunList& out) const;

 private:
  Arc arc_for(Node from, const Link& link, const CornerMap& corners, std::size_t most_runs);
  [[nodiscard]] std::uint32_t arc_between(Node from, Node to) const;
  [[nodiscard]] std::span<const Run> runs(const Arc& arc) const {
    return runs_.runs().subspan(arc.first, arc.second - arc.first);
  }

  std::vector<std::uint32_t> first_arc_;
  std::vector<Arc> arcs_;
  RunList runs_;
};

}  // namespace mazeway::indexing
