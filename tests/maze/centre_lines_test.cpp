#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>
#include <mazeway/find_path.hpp>
#include <mazeway/solve.hpp>

#include "maze/thinning.hpp"
#include "read/drawing/regions.hpp"
#include "support/grids.hpp"

namespace mazeway::test {
namespace {

/// The number of parts, and of holes.
std::pair<std::size_t, std::size_t> topology_of(const Mask& mask) {
  const Mask around = ~mask.window({-1, -1}, mask.rows() + 2, mask.cols() + 2);
  return {Regions{mask, Regions::Joined::by_sides}.all().size(),
          Regions{around, Regions::Joined::by_corners}.all().size()};
}

Mask blobs(Random& random) {
  const Grid seeds = cluttered_grid(random, pick(random, 1, 90), pick(random, 1, 200), 0.01);
  return Mask{seeds}.shrunk(pick(random, 0, 5));
}

TEST(Mask, GrowsByAnOctagonCloseToADisc) {
  for (int radius = 0; radius < 40; ++radius) {
    Mask dot{101, 131};
    dot.add({50, 64});
    const Mask disc = dot.grown(radius);
    for_each_pixel(disc, [&](Cell cell) {
      EXPECT_LE(std::hypot(cell.row - 50, cell.col - 64), 1.1 * radius + 1);
    });
    for_each_pixel(~disc, [&](Cell cell) {
      EXPECT_GT(std::hypot(cell.row - 50, cell.col - 64), 0.9 * radius);
    });
  }
}

TEST(Thinning, KeepsPartsAndHolesAndLeavesNothingToPeel) {
  Random random{1};
  for (int round = 0; round < 100; ++round) {
    const Mask shape = round % 2 == 0 ? blobs(random) : Mask{any_grid(random)};
    const Mask none{shape.rows(), shape.cols()};
    const Mask lines = thinned(shape, none);
    ASSERT_EQ((lines - shape).count(), 0);
    ASSERT_EQ(topology_of(lines), topology_of(shape));
    ASSERT_EQ(thinned(lines, none), lines);
    const Mask pinned = shape - shape.moved({1, 0});
    ASSERT_EQ(thinned(shape, pinned) & pinned, pinned);
    const Mask core = shape.shrunk(1);
    const Mask again = regrown(core, shape, 5);
    ASSERT_EQ((again - shape).count() + (core - again).count(), 0);
    ASSERT_EQ(topology_of(again), topology_of(core));
  }
}

TEST(CentreLines, RunDownTheMiddleOfACorridor) {
  Maze maze{Grid{41, 300}, Maze::Kind::drawing};
  maze.set_start({20, 0});
  maze.set_goals({{20, 299}});
  EXPECT_EQ(solve(maze).path.value_or(Path{{}}).steps(), 299U);
}

TEST(CentreLines, JoinJustTheEndsThatTheGridDoesSinglyAndInBatches) {
  Random random{2};
  for (int round = 0; round < 30; ++round) {
    Maze maze{round % 2 == 0 ? blobs(random).to_grid() : any_grid(random), Maze::Kind::drawing};
    if (maze.grid.count_open() == 0) continue;
    std::vector<Query> queries(8);
    for (Query& query : queries)
      query = {open_cell(random, maze.grid), open_cell(random, maze.grid)};
    std::vector<Answer> answers;
    solve_all(maze, queries, [&](Answer&& answer) { answers.push_back(std::move(answer)); });
    ASSERT_EQ(answers.size(), queries.size());
    for (const Answer& answer : answers) {
      maze.set_start(answer.start);
      maze.set_goals({answer.goal});
      ASSERT_EQ(answer.path, solve(maze).path);
      ASSERT_EQ(answer.found(), find_path(maze.grid, answer.start, answer.goal).has_value());
      if (answer.path) {
        ASSERT_TRUE(walked_cost(maze.grid, {}, *answer.path));
      }
    }
  }
}

}  // namespace
}  // namespace mazeway::test
