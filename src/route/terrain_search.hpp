#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <mazeway/costs.hpp>
#include <mazeway/distances.hpp>
#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>
#include <mazeway/rules.hpp>

#include "route/beeline.hpp"
#include "route/cost_labels.hpp"
#include "route/expand.hpp"
#include "route/radix_queue.hpp"

namespace mazeway {

/// The search for any rules and any costs. It expects checked ends, and ignores the clearance.
class TerrainSearch {
 public:
  /// `costs` may be null.
  TerrainSearch(const Grid& grid, const Costs* costs, Rules rules);

  std::optional<Path> route(Cell start, std::span<const Cell> goals);

  /// Labels that are final for every cell that costs no more than `limit`.
  std::shared_ptr<const CostLabels> field(std::span<const Cell> sources, double limit, Flow flow);

 private:
  class Spare;

  void survey_costs();

  void spread(CostLabels& map, std::span<const Cell> sources, Ranking ranking, const Label& limit);

  const Grid& grid_;
  const Costs* costs_;
  Beeline beeline_;
  CostLabels route_labels_;
  std::shared_ptr<Spare> spare_;
  RadixQueue<Cell> queue_;
  std::vector<Run> runs_;

  /// No open cell costs less than `least_cost_`, and few cost less than `low_cost_`.
  double least_cost_ = 1;
  double low_cost_ = 1;
  Revision grid_seen_;
  Revision costs_seen_;
};

}  // namespace mazeway
