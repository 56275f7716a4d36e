#include "route/index/network.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include <tbb/task_arena.h>

namespace mazeway::indexing {

std::unique_ptr<const Network> Network::build(const BitPlane& open, Moves moves,
                                              const Budget& budget, const Progress& progress) {
  const BitPlane marks = corners_of(open);
  const std::size_t count = marks.count();
  if (!budget.fits(count, count)) return nullptr;
  return tbb::task_arena{budget.threads(count)}.execute([&]() -> std::unique_ptr<const Network> {
    CornerMap corners{open, marks, moves};
    std::optional<Graph> graph = link_corners(corners, budget.for_graph().bytes);
    if (!graph) return nullptr;
    std::vector<Headings> ways = ways_through(*graph, corners);
    const std::optional<Rounds> rounds = contract(*graph, corners, budget.for_graph(), progress);
    if (!rounds) return nullptr;
    return std::make_unique<const Network>(std::move(corners), std::move(ways), std::move(*graph),
                                           *rounds, budget, progress);
  });
}

Network::Network(CornerMap corners, std::vector<Headings> ways_through, Graph graph,
                 const Rounds& rounds, const Budget& budget, const Progress& progress)
    : corners_(std::move(corners)),
      ways_through_(std::move(ways_through)),
      hierarchy_(std::move(graph), rounds, corners_, budget.for_runs()),
      labels_(hierarchy_, rounds, corners_.size(), budget.for_labels(hierarchy_.bytes()),
              progress) {}

Crossing::End::End(const Network& network)
    : space(network.corners_.most_in_sight()),
      climb(network.corners_, network.hierarchy_, network.labels_) {}

Crossing::Crossing(const Network& network)
    : network_(network), ends_{End{network}, End{network}}, door_slots_(network.corners_.size()) {}

Length Crossing::measure(Cell start, Cell goal) {
  const CornerMap& corners = network_.corners_;
  auto& [first, last] = ends_;
  first.cell = start;
  last.cell = goal;
  is_direct_ = corners.is_direct(start, goal);
  if (is_direct_) return free_length(corners.moves(), start, goal);

  find_doors();
  meeting_ = {endless, no_node};
  if (!network_.labels_.has_all()) {
    last.climb.run(last.doors, start, nullptr);
    meeting_ = first.climb.run(first.doors, goal, &last.climb);
  }
  match_ = network_.labels_.match(tops(first), tops(last), table_);
  return std::min(meeting_.length, match_.length);
}

/// Most corners in sight are on walls that face the end, where no shortest path goes on to another
/// corner. Such a one is of use only if the other end sees it too.
void Crossing::find_doors() {
  for (End& end : ends_) end.doors = network_.corners_.look_around(end.cell, end.space);
  const Node shared = best_shared_door();
  for (End& end : ends_) {
    std::size_t kept = 0;
    for (const Reach& door : end.doors) {
      end.doors[kept] = door;
      kept += std::size_t{includes(network_.ways_through_[door.node], door.back)} |
              std::size_t{door.length == 0} | std::size_t{door.node == shared};
    }
    end.doors = end.doors.first(kept);
  }
}

Node Crossing::best_shared_door() {
  const std::span<const Reach> firsts = ends_[0].doors;
  for (std::uint32_t i = 0; i < firsts.size(); ++i) door_slots_[firsts[i].node] = i;
  Reach best{endless, no_node};
  for (const Reach& door : ends_[1].doors) {
    const std::uint32_t slot = door_slots_[door.node];
    if (firsts[std::min<std::size_t>(slot, firsts.size() - 1)].node != door.node) continue;
    const Length length = firsts[slot].length + door.length;
    if (length < best.length) best = {length, door.node};
  }
  return best.node;
}

std::span<const Reach> Crossing::tops(const End& end) const {
  return network_.labels_.has_all() ? end.doors : end.climb.tops();
}

void Crossing::write(RunList& from_start, RunList& from_goal) {
  const auto& [first, last] = ends_;
  if (is_direct_) {
    from_start.add_direct(network_.corners_.moves(), first.cell, last.cell);
  } else if (meeting_.length <= match_.length) {
    write_climb(first, meeting_.node, from_start);
    write_climb(last, meeting_.node, from_goal);
  } else {
    network_.labels_.trace(tops(first), table_, match_);
    write_climb(first, match_.corners[0], from_start);
    write_climb(last, match_.corners[1], from_goal);
    network_.labels_.write(match_.corners[0], match_.hub, from_start);
    network_.labels_.write(match_.corners[1], match_.hub, from_goal);
  }
}

void Crossing::write_climb(const End& end, Node top, RunList& out) {
  arcs_.clear();
  const Node door = network_.labels_.has_all() ? top : end.climb.retrace(top, arcs_);
  out.add_direct(network_.corners_.moves(), end.cell, network_.corners_.cell(door));
  for (const Arc* arc : arcs_) network_.hierarchy_.write(*arc, out);
}

}  // namespace mazeway::indexing
