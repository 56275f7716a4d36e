#include <algorithm>
#include <sstream>
#include <string>

#include <gtest/gtest.h>
#include <mazeway/find_path.hpp>
#include <mazeway/load.hpp>

#include "support/files.hpp"
#include "support/grids.hpp"
#include "write/writers.hpp"

namespace mazeway {
namespace {

Answer answer_to(const Maze& maze) {
  Answer answer{maze.start(), maze.goals().front(),
                find_path(maze.grid, maze.start(), maze.goals())};
  if (answer.path) answer.goal = answer.path->goal();
  return answer;
}

std::string solved(const Maze& maze) {
  const Answer answer = answer_to(maze);
  std::ostringstream out;
  write_text(out, maze, &answer);
  return out.str();
}

void expect_reads_back(const Maze& maze) {
  const std::string text = solved(maze);
  const std::string refusal = test::error_of([&] {
    const Maze again = parse(text);
    EXPECT_TRUE(again.grid == maze.grid && again.start() == maze.start() &&
                std::ranges::is_permutation(again.goals(), maze.goals()))
        << text;
  });
  EXPECT_EQ(refusal, "") << text;
}

TEST(Text, KeepsTheSpellingOfTheInput) {
  EXPECT_EQ(solved(parse("Title\r\n XXXXX\r\n XaXbX\r\n X   X\r\n XXXXX\r\n")),
            "Title\r\n XXXXX\r\n XaXbX\r\n X...X\r\n XXXXX\r\n");
  EXPECT_EQ(solved(parse("█████\n█S\n█████\n")), "█████\n█S..G\n█████\n");
  EXPECT_EQ(solved(parse("  S X\n\n  X  G\n")), "  SoX.\n  .ooo\n  X..G\n");
  EXPECT_EQ(solved(parse("  ####\nS    #\n  #    E\n  ####\n")),
            "  ####\nS....#\n  # ...E\n  ####\n");
  EXPECT_EQ(solved(parse("[[1,0,1,1,1], [1,0,0,0,1], [1,1,1,0,1]]")),
            R"([[1,"S",1,1,1], [1,".",".",".",1], [1,1,1,"G",1]])");
  EXPECT_EQ(solved(parse("+   +---+\n|       |\n+---+   +\n")),
            "+   +---+\n| S * G |\n+---+   +\n");
}

TEST(Text, NotesWhatTheMazeAloneWouldNotShow) {
  const Maze table = parse("0,1,0\n0,0,0\n", {.from = Position{0, 0}, .to = {Position{0, 2}}});
  EXPECT_EQ(solved(table), "S,1,G\n.,.,.\nmazeway: --wall '1'\n");
  expect_reads_back(table);
  const Maze terrain =
      parse("2.5,0,7\n3,40,5\n", {.from = Position{0, 0}, .to = {Position{0, 2}}, .costs = true});
  expect_reads_back(terrain);
  expect_reads_back(parse("SX.\n..G\n"));
  expect_reads_back(parse("1 1 1 1 1\n1 2 1 3 1\n1 0 0 0 1\n1 1 1 1 1\n"));
  expect_reads_back(parse("+--+--+--+\n\n+--+--+--+\n"));
  expect_reads_back(parse(" E\n+  +--+\n|     |\n+--+  +\n    S\n"));
  EXPECT_TRUE(std::ranges::equal(parse(solved(terrain)).costs->values(), terrain.costs->values()));
  expect_reads_back(parse("type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n",
                          {.from = Position{0, 0}, .to = {Position{0, 2}}}));
}

TEST(Text, AnyGridReadsBackAndDoesSoAgainWithOtherEnds) {
  test::Random random{7};
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    Maze maze{round % 4 == 0 ? test::any_grid(random)
                             : test::cluttered_grid(random, test::pick(random, 1, 6),
                                                    test::pick(random, 1, 6), 0.4)};
    if (maze.grid.count_open() == 0) continue;
    for (int time = 0; time < 2 && !HasFailure(); ++time) {
      if (time > 0) maze = parse(solved(maze));
      maze.set_start(test::open_cell(random, maze.grid));
      maze.set_goals({test::open_cell(random, maze.grid)});
      expect_reads_back(maze);
    }
  }
}

TEST(Text, TheCorpusReadsBack) {
  SKIP_WITHOUT_CORPUS();
  int checked = 0;
  for (const char* folder : {"text", "micromouse"}) {
    for (const auto& file : std::filesystem::directory_iterator{test::corpus() / folder}) {
      if (!test::error_of([&] { answer_to(load(file)); }).empty()) continue;
      expect_reads_back(load(file));
      ++checked;
    }
  }
  EXPECT_GT(checked, 20);
}

TEST(Terminal, ShowsTheDirectionWhereTheMazeFits) {
  const Maze maze = parse("#####\n#S#G#\n#   #\n#####\n");
  const auto drawn = [&](Terminal terminal) {
    std::ostringstream out;
    write_terminal(out, maze, answer_to(maze), terminal);
    return out.str();
  };
  EXPECT_EQ(drawn({}), "#####\n#S#G#\n#→→↑#\n#####\n");
  EXPECT_NE(drawn({.colour = true}).find("\033["), std::string::npos);
  EXPECT_EQ(drawn({.columns = 4}), "");
}

TEST(Terminal, ShowsTheSymbolsThatHaveCosts) {
  const Maze maze = parse("S..G\n#~~.\n", {.symbol_costs = {{"~", 3}}});
  std::ostringstream out;
  write_terminal(out, maze, answer_to(maze), {});
  EXPECT_EQ(out.str(), "S→→G\n#~~ \n");
}

}  // namespace
}  // namespace mazeway
