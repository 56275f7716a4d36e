#include <mazeway/router.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>

#include <mazeway/error.hpp>

#include "route/clearance.hpp"
#include "route/closest.hpp"
#include "route/smooth.hpp"
#include "route/terrain_search.hpp"
#include "route/uniform_search.hpp"

namespace mazeway {

/// Each search is made when it is first needed, on the cells where the agent fits.
class Router::State {
 public:
  State(const Grid& grid, const Costs* costs, Rules rules)
      : grid_(grid), costs_(costs), rules_(rules) {
    check_clearance(rules.clearance);
    check_costs();
    if (closes_cells(rules.clearance)) clearance_.emplace(grid, rules.clearance);
  }

  /// The cells on which the agent fits now.
  const Grid& ground() {
    check_costs();
    return clearance_ ? clearance_->cleared() : grid_;
  }

  void check_end(Cell cell, std::string_view role) {
    if (ground().is_open(cell)) return;
    grid_.check_end(cell, role);
    throw Error("the " + std::string{role} + ' ' + to_string(cell) +
                " is too near a wall for the clearance; move it, or lower the clearance");
  }

  void check_ends(std::span<const Cell> cells, std::string_view role) {
    if (cells.empty()) throw Error("a search needs at least one " + std::string{role});
    for (const Cell cell : cells) check_end(cell, role);
  }

  std::optional<Path> route(Cell start, std::span<const Cell> goals) {
    check_end(start, "start");
    check_ends(goals, "goal");
    const bool uniform =
        costs_ == nullptr && (rules_.moves == Moves::four || rules_.corners == Corners::avoid);
    if (!uniform) return terrain_search().route(start, goals);
    if (!uniform_search_) uniform_search_.emplace(ground(), rules_.moves);
    return uniform_search_->route(start, goals);
  }

  Path nearest(Cell start, std::span<const Cell> goals) {
    check_end(start, "start");
    if (goals.empty()) check_ends(goals, "goal");
    open_goals_.clear();
    for (const Cell goal : goals) {
      if (!grid_.contains(goal)) grid_.check_end(goal, "goal");
      if (ground().is_open(goal)) open_goals_.push_back(goal);
    }
    if (!open_goals_.empty()) {
      if (std::optional<Path> path = route(start, open_goals_)) return std::move(*path);
    }
    return route(start, closest_.find(ground(), rules_, start, goals)).value();
  }

  Legs smooth(const Path& path) {
    for (const Cell cell : path) check_end(cell, "path's cell");
    return mazeway::smooth(path, {ground(), costs_, rules_.clearance > 0});
  }

  [[nodiscard]] std::uint64_t effort() const {
    return uniform_search_ ? uniform_search_->effort() : 0;
  }

  TerrainSearch& terrain_search() {
    if (!terrain_search_) {
      terrain_search_ = std::make_unique<TerrainSearch>(ground(), costs_, rules_);
    }
    return *terrain_search_;
  }

 private:
  void check_costs() const {
    if (costs_ != nullptr && (costs_->rows() != grid_.rows() || costs_->cols() != grid_.cols())) {
      throw Error("the costs and the grid differ in size; give one cost for each cell");
    }
  }

  const Grid& grid_;
  const Costs* costs_;
  Rules rules_;
  std::optional<Clearance> clearance_;
  std::optional<UniformSearch> uniform_search_;
  std::unique_ptr<TerrainSearch> terrain_search_;
  Closest closest_;
  std::vector<Cell> open_goals_;
};

Router::Router(const Grid& grid, Rules rules)
    : state_(std::make_unique<State>(grid, nullptr, rules)) {}

Router::Router(const Grid& grid, const Costs& costs, Rules rules)
    : state_(std::make_unique<State>(grid, &costs, rules)) {}

Router::Router(Router&&) noexcept = default;
Router& Router::operator=(Router&&) noexcept = default;
Router::~Router() = default;

std::optional<Path> Router::route(Cell start, Cell goal) { return route(start, {&goal, 1}); }

std::optional<Path> Router::route(Cell start, std::span<const Cell> goals) {
  return state_->route(start, goals);
}

Path Router::nearest(Cell start, Cell goal) { return nearest(start, {&goal, 1}); }

Path Router::nearest(Cell start, std::span<const Cell> goals) {
  return state_->nearest(start, goals);
}

Legs Router::smooth(const Path& path) { return state_->smooth(path); }

DistanceField Router::distances(Cell source, FieldOptions options) {
  return distances({&source, 1}, options);
}

DistanceField Router::distances(std::span<const Cell> sources, FieldOptions options) {
  state_->check_ends(sources, "source");
  if (std::isnan(options.limit) || options.limit < 0) {
    throw Error("a limit must be a number of 0 or more");
  }
  return {state_->terrain_search().field(sources, options.limit, options.flow), sources,
          options.limit};
}

std::uint64_t effort_of(const Router& router) { return router.state_->effort(); }

bool Router::fits(Cell cell) { return state_->ground().is_open(cell); }

}  // namespace mazeway
