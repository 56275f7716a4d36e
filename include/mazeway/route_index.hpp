#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include <mazeway/cell.hpp>
#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>
#include <mazeway/progress.hpp>
#include <mazeway/rules.hpp>

namespace mazeway {

struct IndexOptions {
  /// The bytes that may go into speeding up queries, during the build and after it. With too few,
  /// answers are as exact, but slower. About a byte a cell is needed besides.
  std::size_t memory_budget = std::size_t{224} << 20U;
  Progress progress{};
};

/// What an index would cost on one core of a 2.45 GHz AMD EPYC, mostly to within a factor of 1.5.
/// Nothing is timed, so a choice that rests on it is the same in every run.
struct IndexForecast {
  double build_seconds = 0;
  /// For a typical route. Infinite if the map is past the memory budget.
  double route_seconds = 0;
  /// Past the budget, the share of a `Router`'s time that a route takes.
  double router_share = 1;

  /// Whether building beats `queries` in a row that take a `Router` `router_seconds` each.
  [[nodiscard]] bool pays_for(double queries, double router_seconds) const;
};

/// Shortest paths in microseconds, for many queries on a map without costs that stays the same.
///
/// It is built once, on all cores, and any number of threads may then query it at once. The grid
/// must outlive it. A query throws if the grid has been edited since the build, or if an end is
/// outside, on a wall, or too near one for the clearance.
class RouteIndex {
 public:
  /// Four moves, and eight moves with `Corners::avoid`.
  [[nodiscard]] static bool supports(Rules rules);

  /// Takes a small part of the build's time. For unsupported rules, the build never pays.
  [[nodiscard]] static IndexForecast forecast(const Grid& grid, Rules rules = {},
                                              const IndexOptions& options = {});

  /// Throws unless it `supports` the rules.
  explicit RouteIndex(const Grid& grid, Rules rules = {}, const IndexOptions& options = {});
  /// A temporary would be gone before the first query.
  explicit RouteIndex(const Grid&&, Rules = {}, const IndexOptions& = {}) = delete;

  RouteIndex(RouteIndex&&) noexcept;
  RouteIndex& operator=(RouteIndex&&) noexcept;
  ~RouteIndex();

  /// A shortest path, or nothing if there is none. Of several, it may choose another than `Router`.
  [[nodiscard]] std::optional<Path> route(Cell start, Cell goal) const;
  /// The `length()` of that path, without the work of making it.
  [[nodiscard]] std::optional<double> distance(Cell start, Cell goal) const;
  /// Whether there is a path, without any search.
  [[nodiscard]] bool connected(Cell start, Cell goal) const;

  /// The memory that it holds, apart from each querying thread's scratch space.
  [[nodiscard]] std::size_t bytes() const;

 private:
  class Parts;
  std::unique_ptr<const Parts> parts_;
};

}  // namespace mazeway
