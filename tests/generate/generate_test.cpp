#include <mazeway/generate.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <mazeway/generate_maze.hpp>

#include "support/grids.hpp"

namespace mazeway {
namespace {

constexpr std::array algorithms{Algorithm::backtracking, Algorithm::wilson, Algorithm::kruskal};

std::uint64_t count_reachable(Grid grid, Cell start) {
  std::vector<Cell> reached{start};
  grid.close(start);
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const Move move : straight_moves) {
      const Cell next = reached[i] + offset(move);
      if (!grid.is_open(next)) continue;
      grid.close(next);
      reached.push_back(next);
    }
  }
  return reached.size();
}

/// Rooms are open, posts are not, and the outer wall has just its two gaps.
bool has_its_frame(const Grid& grid) {
  for (Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < grid.cols(); ++cell.col) {
      const bool outer = !grid.contains(cell - Cell{1, 1}) || !grid.contains(cell + Cell{1, 1});
      const bool gap = cell == entrance_of(grid) || cell == exit_of(grid);
      const bool door = !outer && cell.row % 2 != cell.col % 2;
      if (!door && grid.is_open(cell) != (outer ? gap : cell.row % 2 == 1)) return false;
    }
  }
  return true;
}

TEST(Generate, MakesPerfectMazesOfEveryShape) {
  std::uint64_t seed = 0;
  for (const Algorithm algorithm : algorithms) {
    for (const int rows : {1, 2, 3, 33}) {
      for (const int cols : {1, 2, 7, 31, 32, 33, 64}) {
        const Grid grid = generate(rows, cols, {++seed, algorithm});
        ASSERT_EQ(grid.rows(), 2 * rows + 1);
        ASSERT_EQ(grid.cols(), 2 * cols + 1);
        ASSERT_TRUE(has_its_frame(grid)) << test::draw(grid);
        // Connected, with one door fewer than rooms: a tree.
        ASSERT_EQ(grid.count_open(), 2U * rows * cols - 1 + 2) << test::draw(grid);
        ASSERT_EQ(count_reachable(grid, entrance_of(grid)), grid.count_open()) << test::draw(grid);
      }
    }
  }
}

TEST(Generate, LoopsTakeTheirShareOfTheSameMazesWalls) {
  for (const Algorithm algorithm : algorithms) {
    const Grid perfect = generate(11, 41, {5, algorithm});
    for (const double loops : {0.01, 0.25, 1.0}) {
      const Grid looped = generate(11, 41, {5, algorithm, loops});
      EXPECT_TRUE(has_its_frame(looped));
      EXPECT_EQ(looped.count_open() - perfect.count_open(), std::lround(loops * 10 * 40));
      for (std::size_t i = 0; i < perfect.words().size(); ++i) {
        EXPECT_EQ(perfect.words()[i] & ~looped.words()[i], 0U);
      }
    }
  }
}

/// Pearson's statistic for the 192 perfect mazes of 3 by 3 rooms being equally likely.
double unevenness(Algorithm algorithm) {
  constexpr int mazes = 192;
  constexpr int each = 200;
  std::map<std::string, int> counts;
  for (std::uint64_t seed = 0; seed < std::uint64_t{mazes} * each; ++seed) {
    ++counts[test::draw(generate(3, 3, {seed, algorithm}))];
  }
  double sum = (mazes - static_cast<double>(counts.size())) * each;
  for (const auto& [maze, count] : counts) sum += std::pow(count - each, 2) / each;
  return sum;
}

TEST(Generate, OnlyWilsonsIsUniform) {
  // With 191 degrees of freedom, a uniform source exceeds this once in a thousand.
  constexpr double limit = 257;
  EXPECT_LT(unevenness(Algorithm::wilson), limit);
  EXPECT_GT(unevenness(Algorithm::kruskal), limit);
}

// People share seeds, so these must never change.
TEST(Generate, GivesTheSameMazeForASeedEverywhere) {
  const auto rooms = [](Algorithm algorithm) {
    return test::draw(generate(2, 5, {1, algorithm})).substr(12, 36);
  };
  EXPECT_EQ(rooms(Algorithm::backtracking), "#...#...#.#\n#.#.#.###.#\n#.#.......#\n");
  EXPECT_EQ(rooms(Algorithm::wilson), "#.....#...#\n#.#.#.#.###\n#.#.#.....#\n");
  EXPECT_EQ(rooms(Algorithm::kruskal), "#.#.......#\n#.#.###.###\n#.....#...#\n");
}

TEST(Generate, RefusesWhatIsOutOfRange) {
  EXPECT_THROW(generate(0, 3), Error);
  EXPECT_THROW(generate(32768, 32768), Error);
  EXPECT_THROW(generate(1, 2'000'000'000), Error);
  for (const double loops : {-0.1, 1.1, std::nan("")}) {
    EXPECT_THROW(generate(3, 3, {.loops = loops}), Error);
  }
  EXPECT_EQ(algorithm_named("Wilson"), Algorithm::wilson);
  EXPECT_THROW(algorithm_named("prim"), Error);
}

TEST(Generate, ReportsProgressUpToTheEnd) {
  for (const Algorithm algorithm : algorithms) {
    std::vector<double> shares;
    generate(520, 520, {1, algorithm, 0, [&](auto, double done) { shares.push_back(done); }});
    ASSERT_GE(shares.size(), 2U);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_EQ(shares.back(), 1);
  }
}

TEST(GenerateMaze, PutsTheEndsWhereTheStyleCanShowThem) {
  const Maze blocks = generate_maze(3, 4);
  EXPECT_EQ(blocks.start(), (Cell{0, 1}));
  EXPECT_EQ(blocks.goal(), (Cell{6, 7}));
  const Maze walls = generate_maze(3, 4, {}, Style::walls);
  EXPECT_EQ(walls.grid, blocks.grid);
  EXPECT_EQ(walls.frame.position(walls.start()), (Position{0, 0}));
  EXPECT_EQ(walls.frame.position(walls.goal()), (Position{2, 3}));
}

}  // namespace
}  // namespace mazeway
