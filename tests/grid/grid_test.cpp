#include <mazeway/grid.hpp>

#include <gtest/gtest.h>
#include <mazeway/error.hpp>

#include "support/grids.hpp"

namespace mazeway {
namespace {

TEST(Grid, TellsRowsFromColumns) {
  const Grid grid{".#.", "..#"};
  EXPECT_EQ(grid.rows(), 2);
  EXPECT_EQ(grid.cols(), 3);
  EXPECT_EQ(test::draw(grid), ".#.\n..#\n");
  EXPECT_FALSE(grid.is_open({-1, 0}));
  EXPECT_FALSE(grid.is_open({0, 3}));
}

TEST(Grid, IgnoresBitsPastTheLastColumn) {
  for (const int cols : {1, 63, 64, 65}) EXPECT_EQ(Grid(3, cols).count_open(), 3U * cols);
}

TEST(Grid, RefusesBadSizesAndCells) {
  EXPECT_THROW(Grid(0, 5), Error);
  EXPECT_THROW(Grid(65536, 65537), Error);
  EXPECT_THROW(Grid(2, 2, std::vector<Word>(3)), Error);
  EXPECT_THROW((Grid{"..", "..."}), Error);
  EXPECT_THROW(Grid(2, 2).open({2, 0}), Error);
}

TEST(Journal, ListsEditsUntilTheGridIsReplaced) {
  Grid grid{4, 4};
  const Revision seen = grid.journal().revision();
  grid.open({0, 0});
  EXPECT_EQ(grid.journal().revision(), seen);
  grid.close({1, 2});
  ASSERT_EQ(grid.journal().since(seen).value().size(), 1U);
  EXPECT_EQ(grid.journal().since(seen)->front(), (Cell{1, 2}));
  EXPECT_FALSE(Grid{grid}.journal().since(seen));
  grid = Grid{4, 4};
  EXPECT_FALSE(grid.journal().since(seen));
}

}  // namespace
}  // namespace mazeway
