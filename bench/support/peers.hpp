#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <mazeway/costs.hpp>
#include <mazeway/grid.hpp>
#include <mazeway/rules.hpp>

namespace mazeway::bench {

/// Another library, made ready for one map. The grid and the costs must outlive it.
class Peer {
 public:
  virtual ~Peer() = default;

  /// Its A*. Fills `cells` with the whole path, or leaves it empty if there is none.
  virtual void route(Cell start, Cell goal, std::vector<Cell>& cells) = 0;

  /// Its Dijkstra, from `source` to every cell.
  virtual void spread(Cell source) = 0;
  /// What the last `spread` found.
  [[nodiscard]] virtual std::optional<double> cost(Cell cell) const = 0;
};

/// Boost.Graph on a compressed sparse row graph. `costs` may be null.
std::unique_ptr<Peer> boost_peer(const Grid& grid, Rules rules, const Costs* costs = nullptr);

/// libtcod, whose A* needs costs of at least 1, and whose Dijkstra rounds to hundredths.
std::unique_ptr<Peer> tcod_peer(const Grid& grid, Rules rules, const Costs* costs = nullptr);

/// Boost.Graph's depth-first search, with neighbours in the backtracking search's order.
std::function<void(Query, std::vector<Cell>& cells)> boost_depth_first(const Grid& grid);

}  // namespace mazeway::bench
