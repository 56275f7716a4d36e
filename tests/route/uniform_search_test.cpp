#include "route/uniform_search.hpp"

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>
#include <mazeway/generate.hpp>

#include "support/grids.hpp"

namespace mazeway {
namespace {

template <class Search>
void expect_shortest(Search& search, const Grid& grid, Moves moves, Cell start,
                     const std::vector<Cell>& goals) {
  std::optional<Path> path;
  if constexpr (std::is_same_v<Search, FloodSearch>) {
    path = search.route(start, goals, moves);
  } else {
    path = search.route(start, goals);
  }
  const std::optional<double> least = test::least_cost(grid, {moves}, start, goals);
  ASSERT_EQ(path.has_value(), least.has_value()) << start << goals[0] << '\n' << test::draw(grid);
  if (!path) return;
  ASSERT_EQ(path->start(), start);
  ASSERT_NE(std::ranges::find(goals, path->goal()), goals.end());
  ASSERT_NEAR(test::walked_cost(grid, {moves}, *path).value_or(-1), *least, 1e-7)
      << start << goals[0] << '\n'
      << test::draw(grid);
}

/// Each method must be right on every grid, not only on those that it is chosen for.
TEST(UniformSearch, EveryMethodEqualsDijkstraAcrossEdits) {
  test::Random random{4};
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    Grid grid = test::any_grid(random);
    FloodSearch flood{grid};
    JumpSearch jump_four{grid, Moves::four};
    JumpSearch jump_eight{grid, Moves::eight};
    UniformSearch chosen{grid, Moves::eight};
    for (int query = 0; query < 6; ++query) {
      const Cell start = test::open_cell(random, grid);
      std::vector<Cell> goals(static_cast<std::size_t>(query == 1 ? test::pick(random, 2, 6) : 1));
      for (Cell& goal : goals) goal = test::open_cell(random, grid);
      expect_shortest(chosen, grid, Moves::eight, start, goals);
      if (std::ranges::find(goals, start) != goals.end()) continue;
      expect_shortest(flood, grid, Moves::four, start, goals);
      expect_shortest(flood, grid, Moves::eight, start, goals);
      expect_shortest(jump_four, grid, Moves::four, start, goals);
      expect_shortest(jump_eight, grid, Moves::eight, start, goals);
      for (int edits = test::pick(random, 0, 12); edits > 0; --edits) {
        const Cell cell{test::pick(random, 0, grid.rows() - 1),
                        test::pick(random, 0, grid.cols() - 1)};
        grid.set_open(cell, cell == start || !grid.is_open(cell));
        flood.update(cell);
        jump_four.update(cell);
        jump_eight.update(cell);
      }
    }
  }
}

/// Any one edit may turn a pocket into a way through, and any cell may be an end.
TEST(JumpSearch, FindsEveryRouteInAndOutOfPocketsAfterAnyEdit) {
  const Grid grid{"#.##..#.#",  //
                  "#..#..#..",  //
                  "...#...#.",  //
                  ".......#.",  //
                  "#.##.....",  //
                  "#.###..##"};
  std::vector<Cell> cells(grid.size());
  for (int i = 0; i < std::ssize(cells); ++i) cells[i] = {i / grid.cols(), i % grid.cols()};
  for (const Moves moves : {Moves::four, Moves::eight}) {
    for (const Cell edit : cells) {
      Grid edited = grid;
      JumpSearch search{edited, moves};
      edited.set_open(edit, !grid.is_open(edit));
      search.update(edit);
      for (const Cell start : cells) {
        for (const Cell goal : cells) {
          if (start == goal || !edited.is_open(start) || !edited.is_open(goal)) continue;
          ASSERT_NO_FATAL_FAILURE(expect_shortest(search, edited, moves, start, {goal}));
        }
      }
    }
  }
}

TEST(JumpSearch, SpendsNothingOnBaysThatHoldNoGoal) {
  Grid smooth{12, 400};
  for (int col = 0; col < smooth.cols(); ++col) smooth.close({0, col});
  for (int row = 1; row < 11; ++row) smooth.close({row, 390});
  Grid ragged = smooth;
  for (int col = 1; col < 380; col += 2) ragged.open({0, col});
  const auto effort = [](const Grid& grid) {
    JumpSearch search{grid, Moves::eight};
    expect_shortest(search, grid, Moves::eight, {1, 0}, {{1, 399}});
    return search.effort();
  };
  EXPECT_EQ(effort(ragged), effort(smooth));
}

TEST(UniformSearch, OutgrowsItsFirstTablesAndRuns) {
  test::Random random{5};
  Grid hairpin{3, 9000};
  for (int col = 0; col < 8990; ++col) hairpin.close({1, col});
  for (const Grid& grid : {test::cluttered_grid(random, 200, 300, 0.25), hairpin, Grid{1, 20000},
                           generate(100, 150, {.loops = 0.05})}) {
    for (const Moves moves : {Moves::four, Moves::eight}) {
      UniformSearch search{grid, moves};
      for (int query = 0; query < 4; ++query) {
        const Cell start = test::open_cell(random, grid);
        expect_shortest(search, grid, moves, start, {test::open_cell(random, grid)});
      }
    }
  }
}

}  // namespace
}  // namespace mazeway
