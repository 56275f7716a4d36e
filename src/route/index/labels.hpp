#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <mazeway/progress.hpp>

#include "route/index/contraction.hpp"
#include "route/index/hierarchy.hpp"

namespace mazeway::indexing {

/// Hub labels. A corner's label lists its distance to each hub: each corner that is the most
/// important on all the shortest paths to it. Two connected corners share a hub on a shortest path
/// between them, so comparing labels takes the place of a search.
///
/// Corners are labelled from the top of the hierarchy down, for as long as the allowance lasts.
class Labels {
 public:
  /// The best hub that two groups of corners share, and the member of each group that leads to it.
  struct Match {
    Length length = endless;
    std::uint32_t hub = 0;
    std::array<Node, 2> corners{};
  };

  /// Space for `match` to work in. One for each thread.
  class Table {
    friend class Labels;
    /// Each hub's distance, plus `floor_`. Lowering the floor makes all old values too great.
    std::vector<Length> lengths_;
    Length floor_ = 0;
  };

  Labels(const Hierarchy& hierarchy, const Rounds& rounds, Node nodes, Allowance allowance,
         const Progress& progress);

  [[nodiscard]] bool has(Node node) const { return hubs_ > 0 && !entries_[node].empty(); }
  [[nodiscard]] bool has_all() const { return has_all_; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  /// All the corners must have labels. It finds the length and the corner from `b`.
  Match match(std::span<const Reach> a, std::span<const Reach> b, Table& table) const;
  /// Fills in the hub and the corner from `a`, which only a route needs, for the last match.
  void trace(std::span<const Reach> a, const Table& table, Match& match) const;

  /// Adds the moves from `node` to one of its hubs.
  void write(Node node, std::uint32_t hub, RunList& out) const;

 private:
  /// A distance in the high bits and a hub in the low. Hubs are numbered as they get their labels.
  using Entry = std::uint64_t;
  /// The first arc towards a hub, and the hub's place in the label at that arc's end.
  struct Way {
    std::uint16_t arc;
    std::uint16_t entry;
  };
  class Maker;

  bool keep(std::span<const Node> batch, std::size_t budget);

  const Hierarchy& hierarchy_;
  /// A corner's last entry is for itself, and has no way.
  std::vector<std::vector<Entry>> entries_;
  std::vector<std::vector<Way>> ways_;
  std::size_t hubs_ = 0;
  bool has_all_ = false;
  std::size_t bytes_ = 0;
};

}  // namespace mazeway::indexing
