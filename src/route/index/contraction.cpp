#include "route/index/contraction.hpp"

#include <algorithm>
#include <numeric>

#include "route/index/shortcuts.hpp"

namespace mazeway::indexing {
namespace {

class Contraction {
 public:
  Contraction(Graph& graph, const CornerMap& corners)
      : graph_(graph),
        standings_(graph.size()),
        leaving_(graph.size()),
        remaining_(graph.size()),
        finders_([&] {
          return ShortcutFinder{corners, graph_, leaving_};
        }) {
    std::iota(remaining_.begin(), remaining_.end(), Node{0});
    for (const std::vector<Link>& links : graph) edges_ += links.size();
    edges_ /= 2;
  }

  [[nodiscard]] std::size_t remaining() const { return remaining_.size(); }
  [[nodiscard]] bool is_within(Allowance allowance) const {
    return finders_.work() < allowance.work &&
           building_bytes(graph_.size(), edges_) <= allowance.bytes;
  }

  /// Removes some of the least important corners, and returns them.
  std::vector<Node> next_round() {
    const float bar = importance_bar();
    std::vector<Node> round = candidates(bar);
    finders_.run(round.size(), [&](ShortcutFinder& finder, std::size_t i) {
      appraise(round[i], finder);
      return finder.take_work();
    });
    std::erase_if(round, [&](Node node) { return importance(node) > bar || !try_to_leave(node); });

    std::vector<std::vector<Shortcut>> shortcuts(round.size());
    finders_.run(round.size(), [&](ShortcutFinder& finder, std::size_t i) {
      shortcuts[i] = finder.find(round[i], true);
      return finder.take_work();
    });
    for (std::size_t i = 0; i < round.size(); ++i) remove(round[i], shortcuts[i]);
    std::erase_if(remaining_, [&](Node node) { return leaving_[node] != 0; });
    return round;
  }

 private:
  struct Standing {
    /// The shortcuts that would replace each of its links, when that was last worked out.
    float growth = 0;
    /// The longest string of removed corners that leads up to it.
    std::uint16_t level = 0;
    bool is_stale = true;
    /// Of the link that it lost last. The shortcuts that replace it set out the same way.
    Heading lost_heading = 0;
  };

  /// Low for a corner that needs few shortcuts. The level spreads the removals over the map, and
  /// the links put off the corners that are dear to appraise. The weights hardly matter.
  [[nodiscard]] float importance(Node node) const {
    return 4 * standings_[node].growth + static_cast<float>(standings_[node].level) +
           static_cast<float>(graph_[node].size()) / 10;
  }

  /// The importance that about a quarter of the remaining corners do not exceed.
  [[nodiscard]] float importance_bar() const {
    std::vector<float> sample;
    for (std::size_t i = 0; i < remaining_.size(); i += remaining_.size() / 512 + 1) {
      sample.push_back(importance(remaining_[i]));
    }
    const auto bar = sample.begin() + std::ssize(sample) / 4;
    std::ranges::nth_element(sample, bar);
    return *bar;
  }

  [[nodiscard]] std::vector<Node> candidates(float bar) const {
    // Bounds a round's work, since the allowance is only checked between rounds.
    constexpr double most_work = 1e9;
    std::vector<Node> nodes;
    double work = 0;
    for (const Node node : remaining_) {
      if (importance(node) > bar) continue;
      nodes.push_back(node);
      const auto links = static_cast<double>(graph_[node].size());
      work += links * links * links;
      if (work > most_work) break;
    }
    return nodes;
  }

  void appraise(Node node, ShortcutFinder& finder) {
    Standing& standing = standings_[node];
    if (!std::exchange(standing.is_stale, false)) return;
    standing.growth = static_cast<float>(finder.find(node, false).size()) /
                      static_cast<float>(std::max<std::size_t>(graph_[node].size(), 1));
  }

  /// Two neighbours cannot leave in one round.
  bool try_to_leave(Node node) {
    const auto is_leaving = [&](const Link& link) { return leaving_[link.to] != 0; };
    if (std::ranges::any_of(graph_[node], is_leaving)) return false;
    leaving_[node] = 1;
    return true;
  }

  void remove(Node node, const std::vector<Shortcut>& shortcuts) {
    for (const Link& link : graph_[node]) {
      std::vector<Link>& links = graph_[link.to];
      Standing& standing = standings_[link.to];
      const auto back = std::ranges::find(links, node, &Link::to);
      standing.lost_heading = back->heading;
      *back = links.back();
      links.pop_back();
      standing.level = std::max<std::uint16_t>(standing.level, standings_[node].level + 1);
      standing.is_stale = true;
    }
    graph_[node].shrink_to_fit();
    for (const Shortcut& shortcut : shortcuts) {
      edges_ += std::size_t{join(shortcut.from, shortcut.to, shortcut.length, node)};
      join(shortcut.to, shortcut.from, shortcut.length, node);
    }
  }

  /// Keeps the shorter of two links between the same corners. Returns whether there was none.
  bool join(Node from, Node to, Length length, Node via) {
    const Link link{length, standings_[from].lost_heading, to, via};
    std::vector<Link>& links = graph_[from];
    const auto old = std::ranges::find(links, link.to, &Link::to);
    if (old == links.end()) {
      links.push_back(link);
      return true;
    }
    if (link.length < old->length) *old = link;
    return false;
  }

  Graph& graph_;
  std::vector<Standing> standings_;
  std::vector<std::uint8_t> leaving_;
  std::vector<Node> remaining_;
  Workers<ShortcutFinder> finders_;
  std::size_t edges_ = 0;
};

}  // namespace

std::optional<Rounds> contract(Graph& graph, const CornerMap& corners, Allowance allowance,
                               const Progress& progress) {
  Contraction contraction{graph, corners};
  Rounds rounds;
  while (contraction.remaining() > 0) {
    if (!contraction.is_within(allowance)) return std::nullopt;
    rounds.push_back(contraction.next_round());
    const double left = static_cast<double>(contraction.remaining()) / corners.size();
    if (progress) progress(build_name, (1 - left) / 2);
  }
  return rounds;
}

}  // namespace mazeway::indexing
