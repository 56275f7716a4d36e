#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "route/index/graph.hpp"

namespace mazeway::indexing {

struct Shortcut {
  Length length;
  Node from;
  Node to;
};

/// Finds the shortcuts that keep all distances the same when a corner leaves the graph. Two of its
/// neighbours need none if there is a witness: a way between them, as short, that avoids it.
/// A witness that is missed costs a needless shortcut, never a wrong answer. One for each thread.
class ShortcutFinder {
 public:
  /// `leaving` marks the corners that leave in this round, which they do in reading order.
  ShortcutFinder(const CornerMap& corners, const Graph& graph,
                 const std::vector<std::uint8_t>& leaving);

  /// Looks only for witnesses of one or two links, unless `thorough`.
  /// The result lasts until the next call.
  const std::vector<Shortcut>& find(Node node, bool thorough);

  /// The links looked at since the last call.
  std::uint64_t take_work() { return std::exchange(work_, 0); }

 private:
  [[nodiscard]] bool is_gone(Node other, Node node) const {
    return other == node || (leaving_[other] != 0 && other < node);
  }
  void find_from(const Link& first, unsigned onward, Node node, bool thorough);
  bool has_near_witness(const Shortcut& shortcut);
  bool has_far_witness(const Shortcut& shortcut, Node node);

  const CornerMap& corners_;
  const Graph& graph_;
  const std::vector<std::uint8_t>& leaving_;
  /// The length of each corner's link to the `from` in hand, and its distance from the `to`.
  std::vector<Length> beside_from_;
  std::vector<Length> reached_;
  std::vector<Node> touched_;
  std::vector<Reach> queue_;
  std::array<std::vector<Link>, heading_count> by_heading_;
  std::vector<Shortcut> shortcuts_;
  std::uint64_t work_ = 0;
};

}  // namespace mazeway::indexing
