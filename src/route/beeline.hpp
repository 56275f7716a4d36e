#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <mazeway/costs.hpp>
#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>
#include <mazeway/rules.hpp>

namespace mazeway {

/// Looks for a path that is as cheap as it would be on an empty map of the least cost. None can
/// beat that. On open ground there are so many that A* would visit a whole area of ties, where
/// backtracking finds one in about as many steps as it is long. Like A*, it works back from the
/// goal.
class Beeline {
 public:
  /// `costs` may be null.
  Beeline(const Grid& grid, const Costs* costs, Rules rules)
      : grid_(grid), costs_(costs), rules_(rules) {}

  /// No open cell may cost less than `least_cost`. Nothing only means that a search is needed.
  std::optional<Path> find(Cell start, Cell goal, double least_cost);

 private:
  [[nodiscard]] bool allows(Cell from, Cell step, double least_cost) const;

  const Grid& grid_;
  const Costs* costs_;
  Rules rules_;
  /// Which of the two kinds of move each step so far was.
  std::vector<std::uint8_t> trail_;
  /// A bit for each cell between the ends that leads nowhere.
  std::vector<Word> dead_;
  std::vector<Run> runs_;
};

}  // namespace mazeway
