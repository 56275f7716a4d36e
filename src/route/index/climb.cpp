#include "route/index/climb.hpp"

#include <algorithm>

namespace mazeway::indexing {
namespace {

/// Of two that promise the same, the one that has come further goes first.
constexpr auto later = [](const auto& a, const auto& b) {
  return a.estimate != b.estimate ? a.estimate > b.estimate : a.length < b.length;
};

}  // namespace

Reach Climb::run(std::span<const Reach> doors, Cell target, const Climb* other) {
  slots_.resize(corners_.size());
  visits_.clear();
  queue_.clear();
  tops_.clear();
  for (const Reach door : doors) offer({door.length, door.node, no_node, nullptr}, target);

  Reach best{endless, no_node};
  while (!queue_.empty() && queue_.front().estimate < best.length) {
    std::ranges::pop_heap(queue_, later);
    const Waiting here = queue_.back();
    queue_.pop_back();
    if (here.length > length_to(here.node)) continue;
    if (other != nullptr && here.length + other->length_to(here.node) < best.length) {
      best = {here.length + other->length_to(here.node), here.node};
    }
    if (is_detour(here)) continue;
    if (labels_.has(here.node)) {
      tops_.push_back({here.length, here.node});
      continue;
    }
    for (const Arc& arc : hierarchy_.arcs(here.node)) {
      offer({here.length + arc.length, arc.to, here.node, &arc}, target);
    }
  }
  return best;
}

void Climb::offer(const Visit& visit, Cell target) {
  const Length known = length_to(visit.node);
  if (visit.length >= known) return;
  if (known == endless) {
    slots_[visit.node] = static_cast<std::uint32_t>(visits_.size());
    visits_.emplace_back();
  }
  visits_[slots_[visit.node]] = visit;
  const Length rest = free_length(corners_.moves(), corners_.cell(visit.node), target);
  queue_.push_back({visit.length + rest, visit.length, visit.node});
  std::ranges::push_heap(queue_, later);
}

/// Whether it is shorter to come down to the corner from above. If so, no route climbs on from it.
bool Climb::is_detour(const Waiting& reached) const {
  return std::ranges::any_of(hierarchy_.arcs(reached.node), [&](const Arc& arc) {
    return length_to(arc.to) + arc.length < reached.length;
  });
}

Node Climb::retrace(Node node, std::vector<const Arc*>& arcs) const {
  for (; visits_[slots_[node]].arc != nullptr; node = visits_[slots_[node]].from) {
    arcs.push_back(visits_[slots_[node]].arc);
  }
  std::ranges::reverse(arcs);
  return node;
}

}  // namespace mazeway::indexing
