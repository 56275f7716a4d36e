#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include <mazeway/cell.hpp>
#include <mazeway/path.hpp>
#include <mazeway/progress.hpp>
#include <mazeway/rules.hpp>

namespace mazeway {

/// A path cut down to straight legs.
struct Legs {
  /// The start, each bend, and the last cell.
  std::vector<Cell> waypoints;
  double length = 0;
  double cost = 0;
};

/// The outcome of one search on a `Maze`, in the cells of its grid.
struct Answer {
  Cell start;
  /// The goal that was reached, or else the one that was aimed for.
  Cell goal;
  std::optional<Path> path{};
  /// The rules that the search followed, which tell what the start can reach.
  Rules rules{};
  /// Whether `path` only gets as near to the goal as it can.
  bool stopped_short = false;
  /// Only if smoothing was asked for.
  std::optional<Legs> legs{};

  [[nodiscard]] bool found() const { return path && !stopped_short; }
};

/// How to work through many queries. Results never depend on it.
struct BatchOptions {
  /// 0 is one for each core.
  int threads = 0;
  Progress progress{};
};

/// Receives each answer of a batch, in the order of the queries, from one thread at a time.
using Deliver = std::function<void(Answer&&)>;

/// Where a batch's wall-clock time went.
struct BatchSeconds {
  double prepare = 0;
  double search = 0;
  double deliver = 0;
};

}  // namespace mazeway
