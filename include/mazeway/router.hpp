#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include <mazeway/answer.hpp>
#include <mazeway/cell.hpp>
#include <mazeway/costs.hpp>
#include <mazeway/distances.hpp>
#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>
#include <mazeway/rules.hpp>

namespace mazeway {

/// Finds cheapest paths on a grid, and keeps its scratch space from one query to the next.
///
/// The grid and the costs must outlive it. They may be edited between queries: each query sees them
/// as they are then. One router serves one thread, and many routers may share a grid.
///
/// A query throws if an end is outside, on a wall, or too near one for the clearance.
class Router {
 public:
  explicit Router(const Grid& grid, Rules rules = {});
  /// Throws unless `costs` has the size of `grid`.
  Router(const Grid& grid, const Costs& costs, Rules rules = {});

  /// A temporary would be gone before the first query.
  explicit Router(const Grid&&, Rules = {}) = delete;
  Router(const Grid&&, const Costs&, Rules = {}) = delete;
  Router(const Grid&, const Costs&&, Rules = {}) = delete;

  Router(Router&&) noexcept;
  Router& operator=(Router&&) noexcept;
  ~Router();

  /// A cheapest path to the goal, or to whichever goal is cheapest to reach. Nothing if there is
  /// none.
  [[nodiscard]] std::optional<Path> route(Cell start, Cell goal);
  [[nodiscard]] std::optional<Path> route(Cell start, std::span<const Cell> goals);

  /// `route`, or failing that a cheapest path to the reachable cell that is closest to a goal in a
  /// straight line. A goal may be a wall. The path's `goal()` tells where it got to.
  [[nodiscard]] Path nearest(Cell start, Cell goal);
  [[nodiscard]] Path nearest(Cell start, std::span<const Cell> goals);

  /// Cuts a path down to straight legs that cost no more. A leg that leaves the path touches no
  /// wall, not even at a corner, and keeps the clearance. Throws if the path crosses a wall.
  [[nodiscard]] Legs smooth(const Path& path);

  /// The cost between every cell and its nearest source, from one search.
  [[nodiscard]] DistanceField distances(Cell source, FieldOptions options = {});
  [[nodiscard]] DistanceField distances(std::span<const Cell> sources, FieldOptions options = {});

  /// Whether the agent can stand on `cell`, so that it may be an end.
  [[nodiscard]] bool fits(Cell cell);

 private:
  friend std::uint64_t effort_of(const Router& router);

  class State;
  std::unique_ptr<State> state_;
};

/// The cells on which an agent of `radius` fits; see `Rules::clearance`. Throws if the radius is
/// negative or no number.
[[nodiscard]] Grid with_clearance(const Grid& grid, double radius);

}  // namespace mazeway
