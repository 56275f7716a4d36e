#include <mazeway/router.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <type_traits>
#include <vector>

#include <gtest/gtest.h>
#include <mazeway/error.hpp>

#include "support/grids.hpp"

namespace mazeway {
namespace {

using test::pick;
using test::Random;

constexpr std::array<Rules, 4> every_rule{{{Moves::four},
                                           {Moves::eight, Corners::avoid},
                                           {Moves::eight, Corners::cut},
                                           {Moves::eight, Corners::squeeze}}};

static_assert(!std::is_constructible_v<Router, Grid>);
static_assert(!std::is_constructible_v<Router, Grid, const Costs&>);
static_assert(!std::is_constructible_v<Router, const Grid&, Costs>);
static_assert(!std::is_constructible_v<Router, Grid, Costs>);

bool says(const std::string& message, const char* words) {
  return message.find(words) != std::string::npos;
}

double any_cost(Random& random, int kind) {
  switch (kind) {
    case 0: return pick(random, 1, 9);
    case 1: return pick(random, 1, 1000) / 997.0;
    case 2: return pick(random, 0, 9) == 0 ? 1e9 : 1;
    case 3: return pick(random, 0, 11) == 0 ? 1e-6 * pick(random, 1, 9) : 3;
    default: return std::pow(10.0, pick(random, -100, 100) * 0.99);
  }
}

Cell any_cell(Random& random, const Grid& grid) {
  return {pick(random, 0, grid.rows() - 1), pick(random, 0, grid.cols() - 1)};
}

template <class Visit>
void for_each_cell(const Grid& grid, Visit visit) {
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) visit(Cell{row, col});
  }
}

/// The distance from a point to the nearest wall's edge, if that is under `most`.
double room_at(const Grid& grid, double row, double col, double most) {
  const int span = static_cast<int>(most) + 2;
  const Cell middle{static_cast<int>(row), static_cast<int>(col)};
  for (Cell cell{middle.row - span, 0}; cell.row <= middle.row + span; ++cell.row) {
    for (cell.col = middle.col - span; cell.col <= middle.col + span; ++cell.col) {
      if (!grid.contains(cell) || grid.is_open(cell)) continue;
      most = std::min(most, std::hypot(std::max(std::abs(cell.row - row) - 0.5, 0.0),
                                       std::max(std::abs(cell.col - col) - 0.5, 0.0)));
    }
  }
  return most;
}

Grid plainly_cleared(const Grid& grid, double radius) {
  Grid cleared = grid;
  for_each_cell(grid, [&](Cell cell) {
    if (room_at(grid, cell.row, cell.col, radius) < radius) cleared.close(cell);
  });
  return cleared;
}

/// A seeded map and rules, with or without costs, and a router on them.
struct Trial {
  explicit Trial(unsigned seed, double clearance = 0)
      : random(seed),
        grid(small_grid()),
        kind(pick(random, 0, 7)),
        costs(grid.rows(), grid.cols()),
        rules{every_rule.at(seed % 4).moves, every_rule.at(seed % 4).corners, clearance},
        router(priced() != nullptr ? Router{grid, costs, rules} : Router{grid, rules}) {
    for_each_cell(grid, [&](Cell cell) { costs.set(cell, any_cost(random, kind)); });
  }

  Grid small_grid() {
    Grid made = test::any_grid(random);
    return made.size() < 3000 ? made : small_grid();
  }
  [[nodiscard]] const Costs* priced() const { return kind < 5 ? &costs : nullptr; }
  Cell open_cell() { return test::open_cell(random, grid); }

  void edit() {
    for (int count = pick(random, 0, 4); count > 0; --count) {
      grid.set_open(any_cell(random, grid), pick(random, 0, 1) == 0);
      costs.set(any_cell(random, grid), any_cost(random, kind) / pick(random, 1, 3));
    }
    grid.open(any_cell(random, grid));
  }

  /// The path is legal on `ground`, and costs both `least` and what it claims to.
  void expect_costs(const Path& path, double least, const Grid& ground) const {
    EXPECT_NEAR(path.cost(), least, least * 1e-11);
    EXPECT_NEAR(test::walked_cost(ground, rules, path, priced()).value_or(-1), least,
                least * 1e-11);
  }

  void expect_cheapest_route(const Grid& ground) {
    const Cell start = test::open_cell(random, ground);
    std::vector<Cell> goals(pick(random, 0, 2) == 0 ? 3 : 1);
    for (Cell& goal : goals) goal = test::open_cell(random, ground);
    const auto least = test::least_cost(ground, rules, start, goals, priced());
    const auto path = router.route(start, goals);
    ASSERT_EQ(path.has_value(), least.has_value());
    if (!path) return;
    EXPECT_EQ(path->start(), start);
    EXPECT_NE(std::ranges::find(goals, path->goal()), goals.end());
    expect_costs(*path, *least, ground);
  }

  Random random;
  Grid grid;
  int kind;
  Costs costs;
  Rules rules;
  Router router;
};

TEST(Router, MatchesDijkstraUnderEveryRuleWithEditsInBetween) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Trial trial{seed};
    for (int query = 0; query < 4; ++query) {
      trial.expect_cheapest_route(trial.grid);
      trial.edit();
    }
  }
}

TEST(Router, SeesAMapThatWasReplaced) {
  for (const Rules rules : every_rule) {
    Grid grid{3, 5};
    Costs costs{3, 5, 2.0};
    Router plain{grid, rules};
    Router priced{grid, costs, rules};
    EXPECT_EQ(plain.route({0, 0}, {0, 4})->cost(), 4);
    EXPECT_EQ(priced.route({0, 0}, {0, 4})->cost(), 8);
    grid = Grid{70, 2};
    EXPECT_EQ(plain.route({0, 0}, {69, 0})->cost(), 69);
    EXPECT_PRED2(says, test::error_of([&] {
                   (void)priced.route({0, 0}, {1, 0});
                 }),
                 "differ in size");
    costs = Costs{70, 2, 0.25};
    EXPECT_EQ(priced.route({0, 0}, {69, 0})->cost(), 17.25);
  }
}

TEST(Router, TurnsAtMostOnceOnOpenGround) {
  const Grid grid{90, 150};
  const Costs costs{90, 150, 0.1};
  // One cheap corner leaves the search no way to tell a best path at a glance.
  Costs uneven = costs;
  uneven.set({0, 0}, 0.0999);
  Random random{1};
  for (const Rules rules : every_rule) {
    Router plain{grid, rules};
    Router priced{grid, costs, rules};
    Router searching{grid, uneven, rules};
    for (int query = 0; query < 20; ++query) {
      const Cell start = any_cell(random, grid);
      const Cell goal = any_cell(random, grid);
      for (Router* const router : {&plain, &priced, &searching}) {
        const Path path = router->route(start, goal).value();
        int turns = 0;
        for (std::size_t i = 1; i < path.runs().size(); ++i) {
          turns += int{path.runs()[i].move() != path.runs()[i - 1].move()};
        }
        EXPECT_LE(turns, 1) << start << " to " << goal;
      }
    }
  }
}

TEST(Router, WalksRunsOfAnyLength) {
  const Grid grid{1, 20'000};
  Costs costs{1, 20'000, 0.5};
  for (const double cost : {0.5, 2.0}) {
    costs.set({0, 7}, cost);
    EXPECT_EQ(Router(grid, costs).route({0, 19'999}, {0, 0})->steps(), 19'999U);
  }
}

TEST(Router, IsExactWhereAFewCellsAreFarCheaperThanTheRest) {
  Random random{2};
  const Grid grid{40, 900};
  Costs costs{40, 900, 1e6};
  for (Cell cell{0, 0}; cell.row < 4; ++cell.row) {
    for (cell.col = 0; cell.col < 900; ++cell.col) costs.set(cell, 1 << pick(random, 0, 9));
  }
  const Rules rules{Moves::eight};
  const std::array goal{Cell{2, 899}};
  EXPECT_NEAR(Router(grid, costs, rules).route({0, 0}, goal)->cost(),
              test::least_cost(grid, rules, {0, 0}, goal, &costs).value(), 1e-6);
}

TEST(Router, RefusesBadInput) {
  const Grid grid{"...#", "...."};
  Router router{grid};
  const auto route_error = [&](Cell start, Cell goal) {
    return test::error_of([&] { (void)router.route(start, goal); });
  };
  EXPECT_PRED2(says, route_error({0, 3}, {0, 0}), "the start 0,3 is on a wall");
  EXPECT_PRED2(says, route_error({0, 0}, {0, 3}), "the goal 0,3 is on a wall");
  EXPECT_PRED2(says, route_error({0, 0}, {3, 0}), "the goal 3,0 is outside");
  EXPECT_THROW((void)router.route({0, 0}, std::span<const Cell>{}), Error);
  EXPECT_THROW((void)router.nearest({0, 0}, {-1, 0}), Error);
  EXPECT_THROW((void)router.distances({0, 0}, {.limit = -1}), Error);
  EXPECT_THROW((void)router.smooth(Path{{0, 0}, {mazeway::Run{Move::right, 3}}}), Error);
  EXPECT_THROW(Router(grid, {.clearance = std::nan("")}), Error);
  router = Router{grid, {.clearance = 1}};
  EXPECT_PRED2(says, route_error({0, 0}, {1, 2}), "the goal 1,2 is too near a wall");
  for (const double cost : {0.0, -1.0, std::nan(""), std::numeric_limits<double>::max()}) {
    EXPECT_PRED2(says, test::error_of([&] { Costs{2, 2}.set({1, 0}, cost); }), "the cost at 1,0");
  }
}

TEST(Clearance, MatchesItsDefinitionAcrossEdits) {
  constexpr std::array radii{0.5, 0.6, 1.0, 1.5, 1.6, 2.3, 4.0};
  for (unsigned seed = 0; seed < 42; ++seed) {
    SCOPED_TRACE(seed);
    const double radius = radii.at(seed % radii.size());
    Trial trial{seed, radius};
    trial.grid = test::cluttered_grid(trial.random, trial.grid.rows(), trial.grid.cols(), 0.02);
    for (int round = 0; round < 3; ++round) {
      const Grid cleared = plainly_cleared(trial.grid, radius);
      ASSERT_EQ(with_clearance(trial.grid, radius), cleared);
      for_each_cell(cleared,
                    [&](Cell cell) { ASSERT_EQ(trial.router.fits(cell), cleared.is_open(cell)); });
      if (cleared.count_open() > 0) trial.expect_cheapest_route(cleared);
      trial.edit();
    }
  }
}

TEST(Clearance, MayBeLargerThanTheMap) {
  Grid grid{5, 200};
  EXPECT_EQ(with_clearance(grid, 1e300), grid);
  grid.close({0, 0});
  EXPECT_EQ(with_clearance(grid, std::numeric_limits<double>::infinity()).count_open(), 0U);
}

TEST(Nearest, TakesTheCheapestWayToTheClosestCell) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Trial trial{seed};
    for (int query = 0; query < 2; ++query) {
      const Cell start = trial.open_cell();
      // Many goals share rows and columns. Those that can be reached would hide the rest.
      std::vector<Cell> goals(query == 0 ? 2 : 60);
      for (Cell& goal : goals) goal = any_cell(trial.random, trial.grid);
      const DistanceField field = trial.router.distances(start);
      if (query > 0) {
        goals.erase(std::remove_if(goals.begin() + 1, goals.end(),
                                   [&](Cell goal) { return field.cost(goal); }),
                    goals.end());
      }
      const auto gap = [&](Cell cell) {
        int least = std::numeric_limits<int>::max();
        for (const Cell goal : goals) {
          const Cell shift = cell - goal;
          least = std::min(least, shift.row * shift.row + shift.col * shift.col);
        }
        return least;
      };
      std::pair best{gap(start), 0.0};
      for_each_cell(trial.grid, [&](Cell cell) {
        if (const auto cost = field.cost(cell)) best = std::min(best, {gap(cell), *cost});
      });
      const Path path = trial.router.nearest(start, goals);
      EXPECT_EQ(gap(path.goal()), best.first);
      trial.expect_costs(path, best.second, trial.grid);
      trial.edit();
    }
  }
}

TEST(DistanceField, MatchesDijkstraInBothDirections) {
  for (unsigned seed = 0; seed < 160; ++seed) {
    SCOPED_TRACE(seed);
    Trial trial{seed};
    const std::array sources{trial.open_cell(), trial.open_cell()};
    const Flow flow = seed / 4 % 2 == 0 ? Flow::outward : Flow::inward;
    const DistanceField field = trial.router.distances(sources, {.flow = flow});
    const Cell cell = trial.open_cell();
    std::optional<double> least;
    for (const Cell source : sources) {
      const auto [from, to] =
          flow == Flow::outward ? std::pair{source, cell} : std::pair{cell, source};
      const auto cost = test::least_cost(trial.grid, trial.rules, from, {&to, 1}, trial.priced());
      if (cost && (!least || cost < least)) least = cost;
    }
    ASSERT_EQ(field.cost(cell).has_value(), least.has_value());
    if (!least) continue;
    const Path path = field.path(cell).value();
    EXPECT_EQ(flow == Flow::outward ? path.goal() : path.start(), cell);
    trial.expect_costs(path, *least, trial.grid);

    Cell here = cell;
    double walked = 0;
    while (const std::optional<Cell> next = field.next_step(here)) {
      const auto [from, to] =
          flow == Flow::outward ? std::pair{*next, here} : std::pair{here, *next};
      walked += test::move_cost(trial.grid, trial.rules, from, to, trial.priced()).value();
      here = *next;
    }
    EXPECT_EQ(field.cost(here), 0);
    EXPECT_NEAR(walked, *least, *least * 1e-11);

    const DistanceField near = trial.router.distances(sources, {.limit = *least, .flow = flow});
    for_each_cell(trial.grid, [&](Cell other) {
      const auto cost = field.cost(other);
      if (cost > least && cost < *least * (1 + 1e-9)) return;
      ASSERT_EQ(near.cost(other), cost <= least ? cost : std::nullopt);
    });
    std::vector<double> row(static_cast<std::size_t>(near.cols()));
    near.copy_row(cell.row, row);
    for (int col = 0; col < near.cols(); ++col) {
      ASSERT_EQ(row[col], near.cost({cell.row, col}).value_or(HUGE_VAL));
    }
    EXPECT_THROW(near.copy_row(near.rows(), row), Error);
  }
}

TEST(DistanceField, OutlivesItsMapAndForgivesRounding) {
  const DistanceField field = [] {
    const Grid grid{1, 6};
    const Costs costs{1, 6, 0.1};
    return Router{grid, costs}.distances({0, 0}, {.limit = 0.3});
  }();
  EXPECT_EQ(field.next_step({0, 3}), (Cell{0, 2}));
  for (const Cell cell : {Cell{0, 4}, Cell{0, -1}, Cell{1, 0}}) {
    EXPECT_EQ(field.cost(cell), std::nullopt);
    EXPECT_EQ(field.next_step(cell), std::nullopt);
  }
}

/// The least room along a leg, sampled at every point where it could meet a cell's corner or edge.
double room_along(const Grid& grid, Cell from, Cell to, double most) {
  const Cell shift = to - from;
  const int samples = 2 * std::max(std::abs(shift.row), 1) * std::max(std::abs(shift.col), 1);
  for (int i = 0; i <= samples; ++i) {
    most = room_at(grid, from.row + shift.row * i / double(samples),
                   from.col + shift.col * i / double(samples), most);
  }
  return most;
}

TEST(Smooth, KeepsOffTheWallsAndCostsNoMore) {
  std::size_t shortened = 0;
  for (unsigned seed = 0; seed < 240; ++seed) {
    SCOPED_TRACE(seed);
    const double clearance = std::array{0.0, 0.5, 1.3}.at(seed % 3);
    Trial trial{seed, clearance};
    const Grid ground = with_clearance(trial.grid, clearance);
    if (ground.count_open() == 0) continue;
    const Path path =
        trial.router.nearest(test::open_cell(trial.random, ground), trial.open_cell());
    const Legs legs = trial.router.smooth(path);
    EXPECT_EQ(legs.waypoints.front(), path.start());
    EXPECT_EQ(legs.waypoints.back(), path.goal());
    EXPECT_LE(legs.cost, path.cost());
    shortened += std::size_t{legs.cost < path.cost()};
    for (std::size_t i = 1; i < legs.waypoints.size(); ++i) {
      const Cell shift = legs.waypoints[i] - legs.waypoints[i - 1];
      // The path's own diagonals may pass walls, where the rules say so.
      const bool diagonal = std::abs(shift.row) == std::abs(shift.col);
      if (diagonal && trial.rules.corners != Corners::avoid) continue;
      EXPECT_GE(room_along(trial.grid, legs.waypoints[i - 1], legs.waypoints[i], clearance + 0.1),
                std::max(clearance - 1e-9, 1e-9));
    }
  }
  EXPECT_GT(shortened, 20U);
}

TEST(Smooth, CrossesOpenGroundInOneLegButNotASwamp) {
  const Grid grid{31, 41};
  Costs costs{31, 41};
  Router router{grid, costs};
  const Path path{{0, 0}, {mazeway::Run{Move::right, 40}, mazeway::Run{Move::down, 30}}};
  EXPECT_EQ(router.smooth(path).waypoints, (std::vector<Cell>{{0, 0}, {30, 40}}));
  EXPECT_DOUBLE_EQ(router.smooth(path).cost, 50);
  for_each_cell(grid, [&](Cell cell) { costs.set(cell, cell.row > 0 && cell.col < 40 ? 9 : 1); });
  const Legs legs = router.smooth(path);
  EXPECT_GT(legs.length, 69);
  EXPECT_LE(legs.cost, 70);
}

}  // namespace
}  // namespace mazeway
