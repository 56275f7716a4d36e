#include "route/index/hierarchy.hpp"

#include <algorithm>

namespace mazeway::indexing {
namespace {

/// Longer arcs are left in parts: copying each part then costs more than finding it.
constexpr std::size_t longest_spelled = 64;

}  // namespace

Hierarchy::Hierarchy(Graph graph, const Rounds& rounds, const CornerMap& corners,
                     std::size_t spare_bytes)
    : first_arc_(1) {
  for (const std::vector<Link>& links : graph) {
    first_arc_.push_back(first_arc_.back() + static_cast<std::uint32_t>(links.size()));
  }
  arcs_.resize(first_arc_.back());
  // While the list grows, it takes up to three times its size.
  const std::size_t most_runs = std::min<std::size_t>(spare_bytes / sizeof(Run) / 3, 1U << 30U);
  // In this order, the parts of an arc come before it.
  for (const std::vector<Node>& round : rounds) {
    for (const Node node : round) {
      std::ranges::transform(graph[node], arcs_.begin() + first_arc_[node], [&](const Link& link) {
        return arc_for(node, link, corners, most_runs);
      });
    }
  }
  runs_.shrink_to_fit();
}

Arc Hierarchy::arc_for(Node from, const Link& link, const CornerMap& corners,
                       std::size_t most_runs) {
  const auto begin = static_cast<std::uint32_t>(runs_.size());
  const Query ends{corners.cell(from), corners.cell(link.to)};
  // A shortcut that can pass its corners by does, and so makes fewer turns.
  if (link.via == no_node || (link.length == free_length(corners.moves(), ends.start, ends.goal) &&
                              corners.is_direct(ends.start, ends.goal))) {
    runs_.add_direct(corners.moves(), ends.start, ends.goal);
  } else {
    const Arc parts{link.length, link.to, arc_between(link.via, from),
                    arc_between(link.via, link.to), false};
    const Arc& down = arcs_[parts.first];
    const Arc& up = arcs_[parts.second];
    if (!down.is_spelled || !up.is_spelled) return parts;
    const std::size_t count = runs(down).size() + runs(up).size();
    if (count > longest_spelled || begin + count > most_runs) return parts;
    runs_.reserve_more(count);
    runs_.add_reversed(runs(down));
    runs_.join(runs(up));
  }
  return {link.length, link.to, begin, static_cast<std::uint32_t>(runs_.size()), true};
}

std::uint32_t Hierarchy::arc_between(Node from, Node to) const {
  return static_cast<std::uint32_t>(&*std::ranges::find(arcs(from), to, &Arc::to) - arcs_.data());
}

void Hierarchy::write(const Arc& arc, RunList& out) const {
  if (arc.is_spelled) return out.add(runs(arc));
  write_reversed(arcs_[arc.first], out);
  write(arcs_[arc.second], out);
}

void Hierarchy::write_reversed(const Arc& arc, RunList& out) const {
  if (arc.is_spelled) return out.add_reversed(runs(arc));
  write_reversed(arcs_[arc.second], out);
  write(arcs_[arc.first], out);
}

std::size_t Hierarchy::bytes() const {
  return std::span{first_arc_}.size_bytes() + std::span{arcs_}.size_bytes() +
         runs_.runs().size_bytes();
}

}  // namespace mazeway::indexing
