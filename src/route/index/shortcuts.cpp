#include "route/index/shortcuts.hpp"

#include <algorithm>
#include <bit>

namespace mazeway::indexing {
namespace {

/// A search for a witness gives up after so many corners.
constexpr int patience = 16;

}  // namespace

ShortcutFinder::ShortcutFinder(const CornerMap& corners, const Graph& graph,
                               const std::vector<std::uint8_t>& leaving)
    : corners_(corners),
      graph_(graph),
      leaving_(leaving),
      beside_from_(graph.size(), endless),
      reached_(graph.size(), endless) {}

const std::vector<Shortcut>& ShortcutFinder::find(Node node, bool thorough) {
  shortcuts_.clear();
  const Turns& turns = corners_.turns(node);
  // Sorted by heading, the links that may follow one are in a few blocks, or often in none.
  for (std::vector<Link>& links : by_heading_) links.clear();
  Headings present = 0;
  for (const Link& link : graph_[node]) {
    by_heading_[link.heading].push_back(link);
    present |= static_cast<Headings>(1U << link.heading);
  }
  for (const Link& link : graph_[node]) {
    // Each pair is taken once, from its lesser heading.
    const unsigned onward = turns[link.heading] & present & (~0U << link.heading);
    if (onward != 0) find_from(link, onward, node, thorough);
  }
  work_ += 4 * graph_[node].size();
  return shortcuts_;
}

void ShortcutFinder::find_from(const Link& first, unsigned onward, Node node, bool thorough) {
  for (const Link& link : graph_[first.to]) {
    beside_from_[link.to] = is_gone(link.to, node) ? endless : link.length;
  }
  for (; onward != 0; onward &= onward - 1) {
    for (const Link& second : by_heading_[static_cast<std::size_t>(std::countr_zero(onward))]) {
      const Shortcut shortcut{Length{first.length} + second.length, first.to, second.to};
      if (has_near_witness(shortcut) || (thorough && has_far_witness(shortcut, node))) continue;
      shortcuts_.push_back(shortcut);
    }
  }
  for (const Link& link : graph_[first.to]) beside_from_[link.to] = endless;
  work_ += 2 * graph_[first.to].size();
}

bool ShortcutFinder::has_near_witness(const Shortcut& shortcut) {
  if (beside_from_[shortcut.to] <= shortcut.length) return true;
  work_ += graph_[shortcut.to].size();
  return std::ranges::any_of(graph_[shortcut.to], [&](const Link& link) {
    return beside_from_[link.to] + link.length <= shortcut.length;
  });
}

/// A* from `to`, until it comes beside `from`. It leaves out what could not get there in time.
bool ShortcutFinder::has_far_witness(const Shortcut& shortcut, Node node) {
  const Cell target = corners_.cell(shortcut.from);
  const auto longer = [](const Reach& a, const Reach& b) { return a.length > b.length; };
  for (const Node touched : touched_) reached_[touched] = endless;
  touched_.assign(1, shortcut.to);
  reached_[shortcut.to] = 0;
  queue_.assign(1, {0, shortcut.to});
  for (int turn = 0; turn < patience && !queue_.empty(); ++turn) {
    std::ranges::pop_heap(queue_, longer);
    const Node here = queue_.back().node;
    queue_.pop_back();
    work_ += 4 * graph_[here].size();
    for (const Link& link : graph_[here]) {
      const Length length = reached_[here] + link.length;
      if (length + beside_from_[link.to] <= shortcut.length) return true;
      const Length least = length + free_length(corners_.moves(), corners_.cell(link.to), target);
      if (least > shortcut.length || length >= reached_[link.to] || is_gone(link.to, node))
        continue;
      reached_[link.to] = length;
      touched_.push_back(link.to);
      queue_.push_back({least, link.to});
      std::ranges::push_heap(queue_, longer);
    }
  }
  return false;
}

}  // namespace mazeway::indexing
