#include <mazeway/path.hpp>

#include <numbers>

#include <gtest/gtest.h>
#include <mazeway/error.hpp>

#include "support/grids.hpp"

namespace mazeway {
namespace {

static_assert(std::forward_iterator<Path::Iterator>);

TEST(Path, HoldsBothEnds) {
  Path path{{2, 3}};
  EXPECT_EQ(path.cells(), (std::vector<Cell>{{2, 3}}));
  path.extend(Move::up, 2);
  path.extend(Move::down_right);
  EXPECT_EQ(path.cells(), (std::vector<Cell>{{2, 3}, {1, 3}, {0, 3}, {1, 4}}));
  EXPECT_EQ(path.goal(), (Cell{1, 4}));
  EXPECT_EQ(path.steps(), 3U);
  EXPECT_DOUBLE_EQ(path.cost(), 2 + std::numbers::sqrt2);
}

TEST(Path, IteratesCopiesAndRebuildsAlike) {
  test::Random random{1};
  for (int round = 0; round < 200; ++round) {
    Path path{{0, 0}};
    for (int runs = test::pick(random, 0, 30); runs > 0; --runs) {
      path.extend(static_cast<Move>(test::pick(random, 0, 7)),
                  test::pick(random, 0, round % 50 == 0 ? 20000 : 20));
    }
    EXPECT_EQ(std::vector<Cell>(path.begin(), path.end()), path.cells());
    const Path rebuilt{path.start(), {path.runs().begin(), path.runs().end()}};
    EXPECT_EQ(rebuilt, path);
    EXPECT_EQ(rebuilt.goal(), path.cells().back());
    EXPECT_EQ(rebuilt.length(), path.length());
  }
}

TEST(Path, RefusesAnEmptyRun) { EXPECT_THROW(Path({0, 0}, {{Move::up, 2}, {Move::up, 0}}), Error); }

TEST(Path, RefusesTooLittleSpace) {
  Path path{{0, 0}};
  path.extend(Move::right, 3);
  std::vector<Cell> space(3);
  EXPECT_THROW(path.copy_to(space), Error);
}

}  // namespace
}  // namespace mazeway
