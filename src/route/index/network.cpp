#include "route/index/network.hpp"

#include <algorithm>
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
    const std::optional<Rounds> rounds = contract(*graph, corners, budget.for_graph(), progress);
    if (!rounds) return nullptr;
    return std::make_unique<const Network>(open, std::move(corners), std::move(*graph), *rounds,
                                           budget, progress);
  });
}

Network::Network(const BitPlane& open, CornerMap corners, Graph graph, const Rounds& rounds,
                 const Budget& budget, const Progress& progress)
    : corners_(std::move(corners)),
      doors_(open, corners_),
      hierarchy_(std::move(graph), rounds, corners_, budget.for_runs()),
      labels_(hierarchy_, rounds, corners_.size(),
              budget.for_labels(hierarchy_.bytes() + doors_.bytes()), progress) {}

Crossing::End::End(const Network& network)
    : climb(network.corners_, network.hierarchy_, network.labels_) {}

Crossing::Crossing(const Network& network) : network_(network), ends_{End{network}, End{network}} {}

Length Crossing::measure(Cell start, Cell goal) {
  auto& [first, last] = ends_;
  first.outlook.end = start;
  last.outlook.end = goal;
  is_direct_ = network_.corners_.is_direct(start, goal);
  if (is_direct_) return free_length(network_.corners_.moves(), start, goal);

  for (End& end : ends_) network_.doors_.find(end.outlook);
  meeting_ = {endless, no_node};
  single_door_ = meeting_;
  if (!network_.labels_.has_all()) {
    last.climb.run(last.outlook.doors, start, nullptr);
    meeting_ = first.climb.run(first.outlook.doors, goal, &last.climb);
    for (End& end : ends_) end.tops = end.climb.tops();
  } else {
    if (matches_on_course()) return match_.length;
    for (End& end : ends_) end.tops = end.outlook.doors;
  }
  match_ = network_.labels_.match(first.tops, last.tops, table_);
  single_door_ = best_single_door(std::min(meeting_.length, match_.length));
  return single_door_.length;
}

/// A shortest path passes a door of the start. From there it passes a door of the goal too, unless
/// the goal reaches that first door directly.
Reach Crossing::best_single_door(Length to_beat) const {
  const CornerMap& corners = network_.corners_;
  const Doors::Outlook& goal = ends_[1].outlook;
  Reach best{to_beat, no_node};
  for (const Reach door : ends_[0].outlook.doors) {
    const Cell cell = corners.cell(door.node);
    const Length length = door.length + free_length(corners.moves(), cell, goal.end);
    if (length < best.length && network_.doors_.reaches(goal, cell)) best = {length, door.node};
  }
  return best;
}

/// Among scattered obstacles an end has many doors, but most routes are as short as on an empty
/// map. Few doors lie on such a route, so those are tried first.
bool Crossing::matches_on_course() {
  constexpr std::size_t many_doors = 64;
  auto& [first, last] = ends_;
  if (first.outlook.doors.size() + last.outlook.doors.size() < many_doors) return false;
  const CornerMap& corners = network_.corners_;
  const Length least = free_length(corners.moves(), first.outlook.end, last.outlook.end);
  const auto choose = [&](End& end, Cell target) {
    std::vector<Reach>& doors = end.outlook.doors;
    const auto others = std::partition(doors.begin(), doors.end(), [&](const Reach& door) {
      return door.length + free_length(corners.moves(), corners.cell(door.node), target) == least;
    });
    end.tops = {doors.begin(), others};
    return !end.tops.empty();
  };
  if (!choose(first, last.outlook.end) || !choose(last, first.outlook.end)) return false;
  match_ = network_.labels_.match(first.tops, last.tops, table_);
  return match_.length == least;
}

void Crossing::write(RunList& from_start, RunList& from_goal) {
  const auto& [first, last] = ends_;
  if (is_direct_) {
    write_direct(first, last.outlook.end, from_start);
  } else if (single_door_.node != no_node) {
    write_direct(first, network_.corners_.cell(single_door_.node), from_start);
    write_direct(last, network_.corners_.cell(single_door_.node), from_goal);
  } else if (meeting_.length <= match_.length) {
    write_climb(first, meeting_.node, from_start);
    write_climb(last, meeting_.node, from_goal);
  } else {
    network_.labels_.trace(first.tops, table_, match_);
    write_climb(first, match_.corners[0], from_start);
    write_climb(last, match_.corners[1], from_goal);
    network_.labels_.write(match_.corners[0], match_.hub, from_start);
    network_.labels_.write(match_.corners[1], match_.hub, from_goal);
  }
}

void Crossing::write_direct(const End& end, Cell to, RunList& out) const {
  out.add_direct(network_.corners_.moves(), end.outlook.end, to);
}

void Crossing::write_climb(const End& end, Node top, RunList& out) {
  arcs_.clear();
  const Node door = network_.labels_.has_all() ? top : end.climb.retrace(top, arcs_);
  write_direct(end, network_.corners_.cell(door), out);
  for (const Arc* arc : arcs_) network_.hierarchy_.write(*arc, out);
}

}  // namespace mazeway::indexing
