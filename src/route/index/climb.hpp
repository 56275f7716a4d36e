#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "route/index/corner_map.hpp"
#include "route/index/hierarchy.hpp"
#include "route/index/labels.hpp"

namespace mazeway::indexing {

/// One end's search up the hierarchy, as far as the corners that have labels. One for each end
/// and thread.
class Climb {
 public:
  Climb(const CornerMap& corners, const Hierarchy& hierarchy, const Labels& labels)
      : corners_(corners), hierarchy_(hierarchy), labels_(labels) {}

  /// Climbs from `doors`, towards `target` first. The first of a route's two climbs has no `other`.
  /// The second returns the best corner that both reached, and the length of the route through it.
  Reach run(std::span<const Reach> doors, Cell target, const Climb* other);

  /// The labelled corners at which the climb stopped.
  [[nodiscard]] std::span<const Reach> tops() const { return tops_; }

  /// Returns the door from which `node` was reached, and fills the empty `arcs` with those taken.
  Node retrace(Node node, std::vector<const Arc*>& arcs) const;

 private:
  struct Visit {
    Length length;
    Node node;
    Node from;
    const Arc* arc;
  };
  struct Waiting {
    Length estimate;
    Length length;
    Node node;
  };

  [[nodiscard]] Length length_to(Node node) const {
    const std::uint32_t slot = slots_[node];
    return slot < visits_.size() && visits_[slot].node == node ? visits_[slot].length : endless;
  }
  void offer(const Visit& visit, Cell target);
  [[nodiscard]] bool is_detour(const Waiting& reached) const;

  const CornerMap& corners_;
  const Hierarchy& hierarchy_;
  const Labels& labels_;
  /// Where each corner is in `visits_`. A stale slot shows itself, so none is ever cleared.
  std::vector<std::uint32_t> slots_;
  std::vector<Visit> visits_;
  std::vector<Waiting> queue_;
  std::vector<Reach> tops_;
};

}  // namespace mazeway::indexing
