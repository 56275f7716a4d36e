#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <mazeway/costs.hpp>
#include <mazeway/distances.hpp>
#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>
#include <mazeway/rules.hpp>

#include "route/cost_labels.hpp"
#include "route/radix_queue.hpp"

namespace mazeway {

/// A cell that waits to pass its label on.
struct LabelledCell {
  Cell cell;
  Label label;
};

/// The search for any rules and any costs. It expects checked ends, and ignores the clearance.
class TerrainSearch {
 public:
  /// `costs` may be null.
  TerrainSearch(const Grid& grid, const Costs* costs, Rules rules)
      : grid_(grid), costs_(costs), route_labels_(rules, Flow::inward) {}

  std::optional<Path> route(Cell start, std::span<const Cell> goals);

  /// Labels that are final for every cell that costs no more than `limit`.
  std::shared_ptr<const CostLabels> field(std::span<const Cell> sources, double limit, Flow flow);

 private:
  void survey_costs();

  template <class Estimate>
  void spread(CostLabels& map, std::span<const Cell> sources, Estimate estimate, double width,
              const Label& limit);

  const Grid& grid_;
  const Costs* costs_;
  CostLabels route_labels_;
  RadixQueue<LabelledCell> queue_;
  std::array<LabelledCell, RadixQueue<LabelledCell>::block_size> current_{};
  std::array<LabelledCell, 8 * RadixQueue<LabelledCell>::block_size> improved_{};
  std::vector<Run> runs_;

  /// No open cell costs less than `least_cost_`, and few cost less than `low_cost_`.
  double least_cost_ = 1;
  double low_cost_ = 1;
  Revision grid_seen_;
  Revision costs_seen_;
};

}  // namespace mazeway
