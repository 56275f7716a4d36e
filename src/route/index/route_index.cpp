// A route climbs the tree that its start is in, crosses the core of the map, and comes down the
// goal's tree. See docs/route-index.md.
#include <mazeway/route_index.hpp>

#include <utility>
#include <vector>

#include <tbb/enumerable_thread_specific.h>

#include <mazeway/error.hpp>
#include <mazeway/router.hpp>

#include "grid/ends.hpp"
#include "route/index/forest.hpp"
#include "route/index/network.hpp"
#include "route/index/regions.hpp"

namespace mazeway {

using namespace indexing;

class RouteIndex::Parts {
 public:
  Parts(const Grid& grid, Rules rules, const IndexOptions& options)
      : grid_(grid),
        revision_(grid.journal().revision()),
        rules_(rules),
        core_(standing_room(grid, rules)),
        standing_(rules.clearance == 0 ? Grid{} : core_.to_grid()),
        forest_(core_, options.progress) {
    if (core_.count() > 0) {
      regions_.emplace(core_);
      network_ = Network::build(core_, rules.moves, Budget{core_, options.memory_budget},
                                options.progress);
      if (!network_) core_grid_ = core_.to_grid();
    }
    if (options.progress) options.progress(build_name, 1);
  }

  [[nodiscard]] std::optional<Path> route(Cell start, Cell goal) const {
    check(start, goal);
    Scratch& scratch = scratch_.local();
    auto& [head, tail] = scratch.halves;
    head.clear();
    tail.clear();
    Query roots{start, goal};
    if (!is_in_core(roots)) {
      roots = ascend(roots, scratch);
      scratch.ascents[0].write(head);
      scratch.ascents[1].write(tail);
    }
    if (roots.start != roots.goal) {
      if (!are_joined(core_.spot(roots.start), core_.spot(roots.goal))) return std::nullopt;
      if (network_) {
        crossing(scratch).measure(roots.start, roots.goal);
        crossing(scratch).write(head, tail);
      } else {
        head.add(search(roots, scratch).runs());
      }
    }
    head.add_reversed(tail.runs());
    return Path{start, {head.runs().begin(), head.runs().end()}};
  }

  [[nodiscard]] std::optional<double> distance(Cell start, Cell goal) const {
    check(start, goal);
    Scratch& scratch = scratch_.local();
    Length length = 0;
    Query roots{start, goal};
    if (!is_in_core(roots)) {
      roots = ascend(roots, scratch);
      length = (scratch.ascents[0].steps() + scratch.ascents[1].steps()) * straight_step;
    }
    if (roots.start != roots.goal) {
      if (!are_joined(core_.spot(roots.start), core_.spot(roots.goal))) return std::nullopt;
      length += network_ ? crossing(scratch).measure(roots.start, roots.goal)
                         : length_of(search(roots, scratch).runs());
    }
    return in_cells(length);
  }

  [[nodiscard]] bool connected(Cell start, Cell goal) const {
    check(start, goal);
    const Spot a = forest_.root_of(core_.spot(start));
    const Spot b = forest_.root_of(core_.spot(goal));
    return a == b || are_joined(a, b);
  }

  [[nodiscard]] std::size_t bytes() const {
    return core_.bytes() + standing_.words().size_bytes() + forest_.bytes() +
           (regions_ ? regions_->bytes() : 0) + (network_ ? network_->bytes() : 0) +
           core_grid_.words().size_bytes();
  }

 private:
  /// What one thread needs to answer a query.
  struct Scratch {
    /// A route grows from both ends. The half from the goal is turned round last.
    std::array<RunList, 2> halves;
    std::array<Ascent, 2> ascents;
    std::optional<Crossing> crossing;
    std::optional<Router> router;
  };

  void check(Cell start, Cell goal) const {
    if (grid_.journal().revision() != revision_) {
      throw Error("the grid has changed since its index was built; build a new index");
    }
    check_ends(grid_, start, {&goal, 1});
    if (rules_.clearance != 0 && !(standing_.is_open(start) && standing_.is_open(goal))) {
      // A router throws here, and says which end is too near a wall.
      static_cast<void>(Router{grid_, rules_}.route(start, goal));
    }
  }

  [[nodiscard]] bool is_in_core(Query ends) const {
    return core_[core_.spot(ends.start)] && core_[core_.spot(ends.goal)];
  }

  /// For two different roots. One that is not in the core has only its own tree.
  [[nodiscard]] bool are_joined(Spot a, Spot b) const {
    return core_[a] && core_[b] && regions_->joined(a, b);
  }

  /// Returns the roots of the ends' trees.
  Query ascend(Query ends, Scratch& scratch) const {
    auto& [up, down] = scratch.ascents;
    forest_.ascend(core_.spot(ends.start), core_.spot(ends.goal), up, down);
    return {core_.cell(up.root()), core_.cell(down.root())};
  }

  Crossing& crossing(Scratch& scratch) const {
    return scratch.crossing ? *scratch.crossing : scratch.crossing.emplace(*network_);
  }

  /// The last resort, for a core whose network would not fit the budget.
  Path search(Query roots, Scratch& scratch) const {
    Router& router =
        scratch.router ? *scratch.router : scratch.router.emplace(core_grid_, Rules{rules_.moves});
    return router.route(roots.start, roots.goal).value();
  }

  const Grid& grid_;
  Revision revision_;
  Rules rules_;
  /// The cells on which the agent fits, less the trees.
  BitPlane core_;
  /// The same with the trees. Only if there is a clearance.
  Grid standing_;
  Forest forest_;
  /// If there is a core, its regions, and either its network or a copy for routers to search.
  std::optional<Regions> regions_;
  std::unique_ptr<const Network> network_;
  Grid core_grid_;
  mutable tbb::enumerable_thread_specific<Scratch> scratch_;
};

bool RouteIndex::supports(Rules rules) {
  return rules.moves == Moves::four || rules.corners == Corners::avoid;
}

RouteIndex::RouteIndex(const Grid& grid, Rules rules, const IndexOptions& options) {
  if (!supports(rules)) {
    throw Error("an index cannot serve diagonal moves that cut corners; use a router");
  }
  parts_ = std::make_unique<const Parts>(grid, rules, options);
}

RouteIndex::RouteIndex(RouteIndex&&) noexcept = default;
RouteIndex& RouteIndex::operator=(RouteIndex&&) noexcept = default;
RouteIndex::~RouteIndex() = default;

std::optional<Path> RouteIndex::route(Cell start, Cell goal) const {
  return parts_->route(start, goal);
}

std::optional<double> RouteIndex::distance(Cell start, Cell goal) const {
  return parts_->distance(start, goal);
}

bool RouteIndex::connected(Cell start, Cell goal) const { return parts_->connected(start, goal); }

std::size_t RouteIndex::bytes() const { return parts_->bytes(); }

}  // namespace mazeway
