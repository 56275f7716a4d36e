#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <mazeway/progress.hpp>

#include "route/index/budget.hpp"
#include "route/index/climb.hpp"
#include "route/index/corner_map.hpp"
#include "route/index/doors.hpp"
#include "route/index/hierarchy.hpp"
#include "route/index/labels.hpp"

namespace mazeway::indexing {

/// All that is prepared for routes across the core of a map.
class Network {
 public:
  /// Keeps a reference to `open`. Null if its hierarchy would not fit the budget.
  static std::unique_ptr<const Network> build(const BitPlane& open, Moves moves,
                                              const Budget& budget, const Progress& progress);

  Network(const BitPlane& open, CornerMap corners, Graph graph, const Rounds& rounds,
          const Budget& budget, const Progress& progress);

  [[nodiscard]] std::size_t bytes() const {
    return corners_.bytes() + doors_.bytes() + hierarchy_.bytes() + labels_.bytes();
  }

 private:
  friend class Crossing;

  CornerMap corners_;
  Doors doors_;
  Hierarchy hierarchy_;
  Labels labels_;
};

/// Finds routes in a network. One for each thread.
class Crossing {
 public:
  explicit Crossing(const Network& network);

  /// The distance between two connected cells.
  Length measure(Cell start, Cell goal);

  /// Adds the route that was measured last: its first part to `from_start`, and the rest, walked
  /// backwards, to `from_goal`.
  void write(RunList& from_start, RunList& from_goal);

 private:
  struct End {
    explicit End(const Network& network);

    Doors::Outlook outlook;
    Climb climb;
    /// The labelled corners through which the route may go.
    std::span<const Reach> tops;
  };

  [[nodiscard]] Reach best_single_door(Length to_beat) const;
  bool matches_on_course();
  void write_direct(const End& end, Cell to, RunList& out) const;
  void write_climb(const End& end, Node top, RunList& out);

  const Network& network_;
  std::array<End, 2> ends_;
  Labels::Table table_;
  std::vector<const Arc*> arcs_;
  bool is_direct_ = false;
  /// The best routes that turn at one door, that meet below the labels, and that meet at a hub.
  Reach single_door_{};
  Reach meeting_{};
  Labels::Match match_;
};

}  // namespace mazeway::indexing
