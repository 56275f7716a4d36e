#include <mazeway/route_index.hpp>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include <gtest/gtest.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <mazeway/generate.hpp>
#include <mazeway/load.hpp>
#include <mazeway/router.hpp>

#include "support/files.hpp"
#include "support/grids.hpp"

namespace mazeway {
namespace {

constexpr Rules four{Moves::four};
constexpr Rules eight{Moves::eight};

static_assert(!std::is_constructible_v<RouteIndex, Grid>, "a temporary grid would dangle");

/// Whether all three kinds of query agree with `least`, and the path is legal.
testing::AssertionResult answers(const RouteIndex& index, const Grid& grid, Rules rules,
                                 Query query, std::optional<double> least) {
  const auto failure = [&] {
    return testing::AssertionFailure() << "from " << query.start << " to " << query.goal << ": ";
  };
  const std::optional<Path> path = index.route(query.start, query.goal);
  const std::optional<double> distance = index.distance(query.start, query.goal);
  const bool exists = least.has_value();
  if (path.has_value() != exists || distance.has_value() != exists ||
      index.connected(query.start, query.goal) != exists) {
    return failure() << "wrong about whether there is a path";
  }
  if (!exists) return testing::AssertionSuccess();
  if (path->start() != query.start || path->goal() != query.goal) return failure() << "wrong ends";
  if (!test::walked_cost(grid, rules, *path)) return failure() << "an illegal move";
  if (*distance != path->length() || std::abs(*distance - *least) > 1e-6) {
    return failure() << "path " << path->length() << ", distance " << *distance << ", least "
                     << *least;
  }
  return testing::AssertionSuccess();
}

std::vector<Query> any_queries(test::Random& random, const Grid& grid, std::size_t count) {
  std::vector<Query> queries(count);
  for (Query& query : queries) {
    query = {test::open_cell(random, grid), test::open_cell(random, grid)};
  }
  return queries;
}

/// For maps too large for the plain search of `test::least_cost`.
void expect_same_as_router(const Grid& grid, Rules rules, const IndexOptions& options,
                           const std::vector<Query>& queries) {
  const RouteIndex index{grid, rules, options};
  Router router{grid, rules};
  for (const Query query : queries) {
    const std::optional<Path> path = router.route(query.start, query.goal);
    const auto least = path ? std::optional{path->length()} : std::nullopt;
    ASSERT_TRUE(answers(index, grid, rules, query, least));
  }
}

TEST(RouteIndex, IsExactOnRandomMaps) {
  test::Random random{1};
  for (int trial = 0; trial < 200; ++trial) {
    const Grid grid = test::any_grid(random);
    const Rules rules = trial % 2 == 0 ? four : eight;
    const RouteIndex index{grid, rules};
    for (const Query query : any_queries(random, grid, 6)) {
      const auto least = test::least_cost(grid, rules, query.start, {&query.goal, 1});
      ASSERT_TRUE(answers(index, grid, rules, query, least)) << '\n' << test::draw(grid);
    }
  }
}

// The budgets pass through every stage: no network, a hierarchy alone, some labels, and all.
TEST(RouteIndex, IsExactAndKeepsToAnyBudget) {
  test::Random random{2};
  for (const Rules rules : {four, eight}) {
    const Grid grid = test::cluttered_grid(random, 48, 48, 0.12);
    const std::vector<Query> queries = any_queries(random, grid, 25);
    const std::size_t least_bytes = RouteIndex{grid, rules, {.memory_budget = 0}}.bytes();
    for (std::size_t budget = 0; budget < 1'000'000; budget += budget / 6 + 20'000) {
      SCOPED_TRACE(budget);
      expect_same_as_router(grid, rules, {.memory_budget = budget}, queries);
      EXPECT_LE((RouteIndex{grid, rules, {.memory_budget = budget}}.bytes()), least_bytes + budget);
    }
  }
}

TEST(RouteIndex, IsExactOnMazesWithAndWithoutLoops) {
  test::Random random{3};
  for (const Algorithm algorithm : {Algorithm::backtracking, Algorithm::kruskal}) {
    for (const double loops : {0.0, 0.0005, 0.05}) {
      const Grid grid = generate(70, 90, {.algorithm = algorithm, .loops = loops});
      std::vector<Query> queries = any_queries(random, grid, 60);
      // Near ends meet before, or just after, their first anchors.
      for (const Query far : any_queries(random, grid, 200)) {
        const Cell near = far.start + Cell{test::pick(random, -6, 6), test::pick(random, -6, 6)};
        if (grid.is_open(near)) queries.push_back({far.start, near});
      }
      expect_same_as_router(grid, eight, {}, queries);
    }
  }
}

// Each end has dozens of doors there.
TEST(RouteIndex, IsExactAmongScatteredSpecks) {
  test::Random random{8};
  const Grid grid = test::cluttered_grid(random, 260, 260, 0.006);
  for (const Rules rules : {four, eight}) {
    expect_same_as_router(grid, rules, {}, any_queries(random, grid, 400));
  }
}

TEST(RouteIndex, IsExactInLargeHalls) {
  test::Random random{7};
  for (int trial = 0; trial < 6; ++trial) {
    Grid grid{900, 900};
    for (int wall = 0; wall < 8; ++wall) {
      const Cell step = offset(static_cast<Move>(test::pick(random, 0, trial < 4 ? 3 : 7)));
      Cell cell = test::open_cell(random, grid);
      for (int i = 0; i < 400 && grid.contains(cell); ++i, cell = cell + step) grid.close(cell);
    }
    expect_same_as_router(grid, trial % 2 == 0 ? four : eight, {}, any_queries(random, grid, 40));
  }
}

TEST(RouteIndex, CrossesStretchesLongerThanARun) {
  constexpr int far = 3 * Run::max_length;
  for (const int rows : {1, 4}) {
    Grid grid{rows, far + 1};
    for (int row = 0; row + 1 < rows; ++row) {
      grid.close({row, 1});
      grid.close({row + 1, far - 2});
    }
    for (const Rules rules : {four, eight}) {
      expect_same_as_router(grid, rules, {}, {{{0, 0}, {rows - 1, far}}, {{0, far}, {0, 5}}});
    }
  }
}

TEST(RouteIndex, GoesDiagonallyAndThenStraightOnOpenGround) {
  Grid grid{30, 30};
  grid.close({2, 8});
  Path plain{{0, 0}};
  plain.extend(Move::down_right, 9);
  plain.extend(Move::right, 16);
  EXPECT_EQ((RouteIndex{grid, eight}.route({0, 0}, {9, 25})), plain);
}

TEST(RouteIndex, KeepsItsClearance) {
  const Grid grid{".......", ".......", "...#...", ".......", "......."};
  const Rules wide{.clearance = 1};
  expect_same_as_router(grid, wide, {}, {{{2, 0}, {2, 6}}});
  const RouteIndex index{grid, wide};
  EXPECT_EQ(index.distance({2, 0}, {2, 6}), 10);
  const std::string error = test::error_of([&] { (void)index.route({2, 0}, {2, 4}); });
  EXPECT_TRUE(error.starts_with("the goal 2,4 is too near a wall")) << error;
}

TEST(RouteIndex, GivesTheSamePathsWhateverTheThreads) {
  test::Random random{4};
  const Grid grid = test::cluttered_grid(random, 90, 90, 0.15);
  const RouteIndex alone = tbb::task_arena{1}.execute([&] { return RouteIndex{grid, eight}; });
  const RouteIndex shared{grid, eight};
  const std::vector<Query> queries = any_queries(random, grid, 2000);
  std::vector<std::optional<Path>> paths(queries.size());
  tbb::parallel_for(std::size_t{0}, queries.size(), [&](std::size_t i) {
    paths[i] = shared.route(queries[i].start, queries[i].goal);
  });
  for (std::size_t i = 0; i < queries.size(); ++i) {
    ASSERT_EQ(paths[i], alone.route(queries[i].start, queries[i].goal));
  }
}

TEST(RouteIndex, ReportsProgressToTheEnd) {
  test::Random random{5};
  const Grid grid = test::cluttered_grid(random, 40, 40, 0.2);
  std::vector<double> reports;
  const auto note = [&](std::string_view, double done) { reports.push_back(done); };
  const RouteIndex index{grid, eight, {.progress = note}};
  ASSERT_GT(reports.size(), 2U);
  EXPECT_TRUE(std::ranges::is_sorted(reports));
  EXPECT_GE(reports.front(), 0);
  EXPECT_EQ(reports.back(), 1);
}

TEST(RouteIndex, ForecastsMoreWorkForHarderMapsAndLittleGainPastItsBudget) {
  test::Random random{6};
  const Grid clutter = test::cluttered_grid(random, 300, 300, 0.1);
  const IndexForecast hard = RouteIndex::forecast(clutter, eight);
  const IndexForecast easy = RouteIndex::forecast(generate(150, 150), eight);
  EXPECT_GT(easy.build_seconds, 0);
  EXPECT_GT(hard.build_seconds, easy.build_seconds);
  EXPECT_TRUE(hard.pays_for(1e6, 0.1));
  EXPECT_FALSE(hard.pays_for(10, 1e-4));
  const IndexForecast cramped = RouteIndex::forecast(clutter, eight, {.memory_budget = 1000});
  EXPECT_TRUE(std::isinf(cramped.route_seconds));
  EXPECT_GT(cramped.router_share, 0.9);
  EXPECT_FALSE(RouteIndex::forecast(clutter, {Moves::eight, Corners::cut}).pays_for(1e6, 0.1));
}

TEST(RouteIndex, RefusesAChangedGridBadEndsAndCutCorners) {
  Grid grid{"..#", "..."};
  const RouteIndex index{grid};
  EXPECT_EQ(test::error_of([&] {
              (void)index.route({0, 2}, {0, 0});
            }),
            "the start 0,2 is on a wall; choose an open cell");
  EXPECT_EQ(test::error_of([&] {
              (void)index.connected({0, 0}, {2, 0});
            }),
            "the goal 2,0 is outside the grid of 2 rows by 3 columns");
  grid.close({1, 1});
  EXPECT_EQ(test::error_of([&] {
              (void)index.distance({0, 0}, {1, 2});
            }),
            "the grid has changed since its index was built; build a new index");

  const Rules cutting{Moves::eight, Corners::cut};
  EXPECT_FALSE(RouteIndex::supports(cutting));
  EXPECT_TRUE(RouteIndex::supports({Moves::four, Corners::cut}));
  EXPECT_NE(test::error_of([&] { RouteIndex{grid, cutting}; }), "");
}

/// The last column of each query of a Moving AI scenario.
std::vector<double> published_lengths(const std::filesystem::path& scenario) {
  std::vector<double> lengths;
  std::ifstream in{scenario};
  std::string line;
  for (std::getline(in, line); std::getline(in, line);) {
    if (line.size() > 2) lengths.push_back(std::stod(line.substr(line.find_last_of(" \t"))));
  }
  return lengths;
}

TEST(RouteIndex, IsRightOnEveryCorpusScenario) {
  SKIP_WITHOUT_CORPUS();
  int maps = 0;
  for (const auto& file : std::filesystem::directory_iterator{test::corpus() / "movingai"}) {
    if (file.path().extension() != ".map") continue;
    SCOPED_TRACE(file.path());
    std::filesystem::path scenario = file.path().string() + ".scen";
    if (!exists(scenario)) scenario.replace_filename(file.path().stem().string() + "-even-1.scen");
    const Maze maze = load(file.path());
    const std::vector<Query> queries = load_queries(scenario, maze);
    const std::vector<double> lengths = published_lengths(scenario);
    ASSERT_EQ(queries.size(), lengths.size());
    const RouteIndex index{maze.grid, eight};
    for (std::size_t i = 0; i < queries.size(); ++i) {
      const double distance = index.distance(queries[i].start, queries[i].goal).value_or(-1);
      ASSERT_NEAR(distance, lengths[i], 0.011) << "query " << i;
      if (i % 16 == 0) {
        ASSERT_TRUE(answers(index, maze.grid, eight, queries[i], distance));
      }
    }
    ++maps;
  }
  EXPECT_GE(maps, 12);
}

}  // namespace
}  // namespace mazeway
