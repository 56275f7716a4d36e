#include <mazeway/find_path.hpp>

#include <gtest/gtest.h>
#include <mazeway/explorer.hpp>
#include <mazeway/generate.hpp>

#include "support/course.hpp"
#include "support/grids.hpp"

namespace mazeway {
namespace {

std::optional<Path> explored(const Grid& grid, Cell start, std::span<const Cell> goals) {
  return Explorer{grid, start, goals, {.skip_dead_ends = true}}.run();
}

TEST(FindPath, GivesTheCoursesWorkedExample) {
  // The course counts rows from the bottom: its (0,0), (0,1), (1,1).
  const Grid grid{".....", ".....", "#....", "....."};
  EXPECT_EQ(find_path(grid, {3, 0}, Cell{2, 1}).value().cells(),
            (std::vector<Cell>{{3, 0}, {3, 1}, {2, 1}}));
}

TEST(FindPath, EqualsTheSearchAsTaughtOnEveryFourByFourMaze) {
#ifdef NDEBUG
  const test::Comparison result = test::compare_on_small_mazes(1);
  EXPECT_EQ(result.cases, 4'456'448U);
#else
  // Any build but a release is too slow for more than a sample.
  const test::Comparison result = test::compare_on_small_mazes(37);
#endif
  EXPECT_EQ(result.first_difference, "");
}

TEST(FindPath, EqualsTheExplorerOnRandomMazes) {
  test::Random random{2};
  int found = 0;
  int unreachable = 0;
  for (int round = 0; round < 1500; ++round) {
    Grid grid = test::any_grid(random);
    Backtracker backtracker{grid};
    for (int query = 0; query < 3; ++query) {
      const Cell start = test::open_cell(random, grid);
      std::vector<Cell> goals(static_cast<std::size_t>(query == 0 ? test::pick(random, 2, 6) : 1));
      for (Cell& goal : goals) goal = test::open_cell(random, grid);
      const std::optional<Path> path = backtracker.find_path(start, goals);
      ASSERT_EQ(path, explored(grid, start, goals)) << start << goals[0] << '\n'
                                                    << test::draw(grid);
      ++(path ? found : unreachable);
      grid.open({test::pick(random, 0, grid.rows() - 1), test::pick(random, 0, grid.cols() - 1)});
    }
  }
  EXPECT_GT(found, 1000);
  EXPECT_GT(unreachable, 300);
}

TEST(FindPath, EqualsTheExplorerOnLargeMazes) {
  test::Random random{3};
  for (const Grid& grid : {Grid{140, 1100}, test::cluttered_grid(random, 140, 1100, 0.1),
                           test::cluttered_grid(random, 140, 1100, 0.38), generate(130, 550),
                           generate(130, 550, {.algorithm = Algorithm::kruskal, .loops = 0.05})}) {
    Backtracker backtracker{grid};
    for (int query = 0; query < 4; ++query) {
      const Cell start = test::open_cell(random, grid);
      const Cell goal = test::open_cell(random, grid);
      ASSERT_EQ(backtracker.find_path(start, goal), explored(grid, start, std::span{&goal, 1}));
    }
  }
}

TEST(FindPath, StaysPutWhenTheStartIsTheGoal) {
  EXPECT_EQ(find_path(Grid{3, 3}, {1, 1}, Cell{1, 1}), Path({1, 1}));
}

TEST(FindPath, RefusesEndsOnWallsOrOutside) {
  const Grid grid{".#"};
  EXPECT_EQ(test::error_of([&] {
              find_path(grid, {0, 1}, Cell{0, 0});
            }),
            "the start 0,1 is on a wall; choose an open cell");
  EXPECT_THROW(find_path(grid, {0, 0}, Cell{1, 0}), Error);
  EXPECT_THROW(find_path(grid, {0, 0}, std::span<const Cell>{}), Error);
}

}  // namespace
}  // namespace mazeway
