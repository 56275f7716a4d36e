#include <mazeway/explorer.hpp>

#include <sstream>
#include <string>

#include <gtest/gtest.h>

namespace mazeway {
namespace {

template <class Printable>
std::string printed(const Printable& value) {
  std::ostringstream out;
  out << value;
  return out.str();
}

std::string story(Explorer& explorer) {
  std::ostringstream out;
  while (!explorer.finished()) {
    const Event event = explorer.step();
    out << to_string(event.kind) << event.cell << (event.why ? to_string(*event.why) : "") << "; ";
  }
  return out.str();
}

TEST(Stack, IsLastInFirstOutAndGrowsOnlyWhenTold) {
  Stack<int> stack{2};
  EXPECT_TRUE(stack.is_empty());
  stack.push(1);
  stack.push(2);
  EXPECT_TRUE(stack.is_full());
  EXPECT_THROW(stack.push(3), Error);
  stack.double_capacity();
  stack.push(3);
  EXPECT_EQ(stack.capacity(), 4U);
  EXPECT_EQ(stack.peek(), 3);
  EXPECT_TRUE(stack.find(1));
  EXPECT_FALSE(stack.find(4));
  EXPECT_EQ(printed(stack), "[3, 2, 1]");
  EXPECT_EQ(stack.pop(), 3);
  EXPECT_EQ(stack.size(), 2U);
}

TEST(Stack, HalvesOnlyWhereItsItemsFit) {
  Stack<int> stack{5};
  for (const int item : {1, 2, 3}) stack.push(item);
  EXPECT_THROW(stack.halve_capacity(), Error);
  stack.pop();
  stack.halve_capacity();
  EXPECT_EQ(stack.capacity(), 2U);
  EXPECT_EQ(printed(stack), "[2, 1]");
  EXPECT_THROW(Stack<int>{1}.halve_capacity(), Error);
}

TEST(Stack, RefusesWhatItCannotDo) {
  EXPECT_THROW(Stack<int>{0}, Error);
  EXPECT_THROW(Stack<int>{1}.pop(), Error);
  EXPECT_THROW(static_cast<void>(Stack<int>{1}.peek()), Error);
  EXPECT_THROW(Stack<int>{SIZE_MAX}.double_capacity(), Error);
}

// The course counts rows from the bottom: its (0,0), (0,1), (1,1) are 3,0, 3,1, 2,1 here.
TEST(Explorer, FollowsTheCoursesWorkedExample) {
  Explorer explorer{Grid{".....", ".....", "#....", "....."}, {3, 0}, Cell{2, 1}};
  EXPECT_EQ(story(explorer), "reject(2,0)wall; push(3,1); push(2,1); goal(2,1); ");
  EXPECT_EQ(printed(explorer.stack()), "[(2,1) up, (3,1) right, (3,0) down]");
  EXPECT_EQ(explorer.path().value().cells(), (std::vector<Cell>{{3, 0}, {3, 1}, {2, 1}}));
  EXPECT_EQ(explorer.retrace(), (std::vector<Cell>{{2, 1}, {3, 1}, {3, 0}}));
  EXPECT_TRUE(explorer.stack().is_empty());
  EXPECT_THROW(explorer.step(), Error);
}

TEST(Explorer, BacktracksUntilTheStackIsEmpty) {
  Explorer explorer{Grid{"..#."}, {0, 0}, Cell{0, 3}};
  EXPECT_EQ(story(explorer),
            "reject(-1,0)outside; push(0,1); reject(-1,1)outside; reject(0,2)wall; "
            "reject(1,1)outside; reject(0,0)on stack; pop(0,1); reject(1,0)outside; "
            "reject(0,-1)outside; pop(0,0); ");
  EXPECT_FALSE(explorer.found());
  EXPECT_FALSE(explorer.path());
}

/// On an open square whose far corner, the goal, is walled off.
std::uint64_t passes(int side, bool skip_dead_ends) {
  Grid grid{side, side};
  grid.close({side - 1, side - 2});
  grid.close({side - 2, side - 1});
  Explorer explorer{grid, {0, 0}, Cell{side - 1, side - 1}, {.skip_dead_ends = skip_dead_ends}};
  explorer.run();
  return explorer.passes();
}

TEST(Explorer, TakesExponentialTimeUnlessItRemembersDeadEnds) {
  EXPECT_EQ(passes(4, false), 1'435U);
  EXPECT_EQ(passes(5, false), 111'805U);
  EXPECT_EQ(passes(4, true), 65U);
  EXPECT_EQ(passes(5, true), 110U);
  EXPECT_EQ(passes(6, true), 165U);
  EXPECT_EQ(passes(7, true), 230U);
}

TEST(Explorer, DoublesAFullStackBeforeItPushes) {
  Explorer explorer{Grid{1, 10}, {0, 0}, Cell{0, 9}, {.capacity = 2}};
  std::vector<int> doubled_at;
  while (!explorer.finished()) {
    if (const Event event = explorer.step(); event.doubled) doubled_at.push_back(event.cell.col);
  }
  EXPECT_EQ(doubled_at, (std::vector{2, 4, 8}));
  EXPECT_EQ(explorer.stack().capacity(), 16U);
}

TEST(Explorer, StepsFromRoomToRoomThroughDoorways) {
  const Grid grid{"#.###", "#.#.#", "#.#.#", "#...#", "#####"};
  Explorer explorer{grid, {1, 1}, Cell{3, 3}, {.stride = 2}};
  EXPECT_EQ(story(explorer),
            "reject(-1,1)outside; reject(1,3)wall; push(3,1); reject(1,1)on stack; push(3,3); "
            "goal(3,3); ");
  EXPECT_EQ(explorer.path().value().steps(), 4U);
}

TEST(Explorer, EndsAtTheFirstGoalThatItMeets) {
  const std::vector<Cell> goals{{1, 0}, {0, 2}};
  EXPECT_EQ(Explorer(Grid{2, 3}, {0, 0}, goals).run().value().goal(), (Cell{0, 2}));
  EXPECT_EQ(Explorer(Grid{2, 3}, {1, 0}, goals).run().value().steps(), 0U);
}

TEST(Explorer, RefusesBadEndsAndEntriesThatAreDone) {
  const Grid grid{".#"};
  EXPECT_THROW(Explorer(grid, {0, 1}, Cell{0, 0}), Error);
  EXPECT_THROW(Explorer(grid, {0, 0}, Cell{0, 2}), Error);
  Entry done{{0, 0}, Direction::done};
  EXPECT_THROW(next_cell(done), Error);
  EXPECT_THROW(increment_direction(done), Error);
}

}  // namespace
}  // namespace mazeway
