#include <mazeway/check.hpp>

#include <sstream>
#include <string>

#include <gtest/gtest.h>
#include <mazeway/generate_maze.hpp>
#include <mazeway/route.hpp>
#include <mazeway/save.hpp>
#include <mazeway/solve.hpp>
#include <mazeway/trace.hpp>

#include "support/grids.hpp"

namespace mazeway {
namespace {

using namespace std::string_literals;

TEST(Attempt, ReadsCellsAsPeoplePrintThem) {
  const Attempt cells = std::vector<Position>{{1, 0}, {1, 1}, {2, 1}};
  for (const std::string& text : std::initializer_list<std::string>{
           "(1,0) (1,1) (2,1)",
           "[(1, 0), (1, 1), (2, 1)]",
           "[[1 0]\n [1 1]\n [2 1]]",
           "[\n [\n  1,\n  0\n ],\n [1,1],[2,1]\n]",
           "1,0 -> 1,1 → 2,1",
           "1,0-1,1-2,1",
           "1:0 1:1 2:1",
           "<1,0> <1,1> <2,1>",
           "[1][0] [1][1] [2][1]",
           "3\r\n1 0\r\n1 1\r\n\r\n2 1\r\n",
           "1.0;0.0\r1.0;1.0\r2.0;1.0",
           "1.00e+00 0.00e+00\n1.00e+00 1.00e+00\n2.00e+00 1.00e+00",
           "r1c0 r1c1 r2c1",
           "x=0, y=1\nx=1, y=1\nx=1, y=2",
           "row: 1, col: 0, direction: down\nrow: 1, col: 1, direction: left\nrow: 2, col: 1",
           R"([{"col": 0, "row": 1}, {"col": 1, "row": 1}, {"col": 1, "row": 2}])",
           "[(np.int64(1), np.int64(0)), (np.int64(1), np.int64(1)), (2, 1)]",
           "[(1,0) down, (1,1) left, (2,1) up]",
           "(1,0): down\n(1,1): left\n(2,1): up",
           "(1, 0, 2) (1, 1, 3) (2, 1, 0)",
           "1. 1,0\n2. 1,1\n3. 2,1",
           "Step 0: 1 0\nStep 1: 1 1\nStep 2: 2 1",
           "Lab 3\nstep;col;row\n0;0;1\n1;1;1\n2;1;2\n;;\n",
           "row,col,x,y\n1,0,0.5,0.25\n1,1,0.75,0.25\n2,1,0.75,0",
           "Found a path from (1,0) to (2,1)\n(1,0)\n(1,1)\n(2,1)\n2 steps in 0.01 s",
           "Path from (1,0) to (2,1): (1,0) (1,1) (2,1) (2 steps)",
           "Size: (3, 4)\nStart: (1,0)\nGoal: (2,1)\nPath:\n(1,0) (1,1) (2,1)\nLength: 2",
           "Visited: (1,0) (0,0) (1,1) (2,1)\nPath: (1,0) (1,1) (2,1)\nMoves: RD",
           "Start: (1,0)\nMove to (1,1)\nGoal: (2,1)",
           "# from 9,9\n####\nS* #\n#G##\n1,0 1,1 2,1",
           "{'start': (1, 0), 'path': [(1, 0), (1, 1), (2, 1)], 'goal': (2, 1)}",
           "\xEF\xBB\xBF(1,0) (1,1) (2,1)",
           "\377\3761\0 \0000\0 \0001\0 \0001\0 \0002\0 \0001\0"s,
       }) {
    EXPECT_EQ(test::error_of([&] { EXPECT_TRUE(parse_attempt(text) == cells) << text; }), "")
        << text;
  }
}

TEST(Attempt, ReadsMoves) {
  const Attempt moves = std::vector{Move::up, Move::right, Move::down, Move::down, Move::left};
  for (const char* text :
       {"URDDL", "nessw", "+--+--+\n| S|  |\n+--+--+\nURDDL", "S...\n...E\nURDDL", "U R D D L",
        "URD\nDL\n", "['N', 'E', 'S', 'S', 'W']", "↑→↓↓←", "^>vv<",
        "Up, right, DOWN, down, then left", "north -> east -> south -> south -> west",
        "1. up\n2. right\n3. down\n4. down\n5. left", "Start: (1,0)\nMoves: URDDL\nLength: 5",
        R"({"start": [1, 0], "moves": "URDDL"})"}) {
    EXPECT_EQ(test::error_of([&] { EXPECT_TRUE(parse_attempt(text) == moves) << text; }), "")
        << text;
  }
  EXPECT_TRUE(parse_attempt("NE") == Attempt(std::vector{Move::up, Move::right}));
  EXPECT_TRUE(parse_attempt("NE S") == Attempt(std::vector{Move::up_right, Move::down}));
}

TEST(Attempt, ReadsThatThereIsNoPath) {
  for (const char* text :
       {"no path", "No solution found!", "Path not found.", "None", "[]", "-1", "Path: []",
        "No path from (1,0) to (2,1)", "Cannot reach (2,1)", "Start: (1,0)\nGoal: (2,1)\nNo path",
        "row,col\n", R"({"found": false, "start": [1, 0], "goal": [2, 1], "path": []})"}) {
    EXPECT_TRUE(parse_attempt(text) == Attempt{NoPath{}}) << text;
  }
}

TEST(Attempt, RefusesWhatItWouldHaveToGuess) {
  for (const auto& [text, message] : std::initializer_list<std::pair<std::string, std::string>>{
           {"It was a dark and stormy night.", "answer: holds no answer"},
           {"RRDXDL", "answer: holds no answer"},
           {"1,0\n1,1,2\n", "answer:2:1: 3 numbers do not make pairs"},
           {"(1,0)\n (1,1.5)", "answer:2:5: '1.5' is not a row or a column"},
           {"(1,0) (1,99999999999)", "answer:1:10: '99999999999' is not"},
           {"RR\nDXD\nLL", "answer:2:1: 'DXD' is inside the path"},
           {"row,col\n1,NaN\n1,1", "answer:2:1: '1,NaN' is not a cell"},
           {"1,0\n1,1\n2,", "answer:3:1: '2,' is not a cell"},
           {"R3 D2", "answer:1:1: a number beside a move"},
           {R"({"path": [[1, 0], [1, 1])", "answer:1:1: this bracket is never closed"},
           {std::string(100'000, '['), "answer:1:1: these brackets nest deeper"},
           {"{\"path\": []}\n{\"path\": []}", "answer:2:1: this is a second answer"},
           {R"({"event": "jump", "cell": [1, 0]})", "answer:1:1: an event needs"},
           {"push 1,0\nrejct 0,0\npush 1,1", "answer:2:1: 'rejct 0,0' is not an event"},
           {"1,0 1,1\0"s, "answer: is not plain text"},
       }) {
    const std::string error = test::error_of([bytes = text] { parse_attempt(bytes); });
    EXPECT_EQ(error.substr(0, message.size()), message) << error;
  }
}

// The search goes up into the dead end, comes back, and takes the long way: RRURRDDL.
Maze lesson() {
  Maze maze{Grid{".#...",  //
                 "...#.",  //
                 "##..."}};
  maze.set_start({1, 0});
  maze.set_goals({{2, 3}});
  return maze;
}

Verdict verdict_on(const std::string& answer, const CheckOptions& options = {},
                   const Maze& maze = lesson()) {
  return check(maze, parse_attempt(answer), options);
}

TEST(Check, NamesTheFirstDifference) {
  struct Case {
    const char* answer;
    Fault fault;
    std::optional<std::size_t> step;
  };
  for (const Case& expected : std::initializer_list<Case>{
           {"RRURRDDL", Fault::none, {}},
           {"2,3 2,4 1,4 0,4 0,3 0,2 1,2 1,1 1,0", Fault::none, {}},
           {"1,1 1,2", Fault::wrong_start, 0},
           {"L", Fault::outside, 1},
           {"1,0 -2147483648,2147483647", Fault::outside, 1},
           {"1,0 1,2", Fault::not_adjacent, 1},
           {"1,0 1,1 0,2", Fault::not_adjacent, 2},
           {"RRRD", Fault::wall, 3},
           {"RRLR", Fault::revisit, 3},
           {"1,0 1,0", Fault::revisit, 1},
           {"RRDR", Fault::order, 3},
           {"UDRRURRDDL", Fault::dead_end, 1},
           {"RRU", Fault::stops_short, 3},
           {"RRURRDDLL", Fault::goes_on, 9},
           {"no path", Fault::path_exists, {}},
           {"push 1,0\npush 1,1", Fault::wrong_event, 1},
           {"push 1,0\npush 0,0", Fault::stops_short, 2},
       }) {
    const Verdict verdict = verdict_on(expected.answer);
    EXPECT_EQ(verdict.fault, expected.fault) << expected.answer << ": " << verdict.reason;
    EXPECT_EQ(verdict.step, expected.step) << expected.answer;
  }
}

TEST(Check, AcceptsOtherPathsWhenAsked) {
  EXPECT_TRUE(verdict_on("RRDR", {Accept::any}).right());
  EXPECT_EQ(verdict_on("UDRRDR", {Accept::any}).fault, Fault::revisit);
  EXPECT_TRUE(verdict_on("RRDR", {Accept::shortest}).right());
  EXPECT_EQ(verdict_on("RRURRDDL", {Accept::shortest}).fault, Fault::too_long);

  const char* const past_a_corner = "1,0 1,1 1,2 2,3";
  EXPECT_EQ(verdict_on(past_a_corner, {Accept::any, Moves::eight}).fault, Fault::wall);
  EXPECT_TRUE(verdict_on(past_a_corner, {Accept::shortest, Moves::eight, Corners::cut}).right());
  EXPECT_THROW(verdict_on("RRDR", {.moves = Moves::eight}), Error);
  EXPECT_THROW(verdict_on("push 1,0", {Accept::any}), Error);

  Maze swamp = lesson();
  swamp.costs.emplace(3, 5).set({2, 2}, 9);
  EXPECT_EQ(verdict_on("RRDR", {Accept::shortest}, swamp).fault, Fault::too_long);
  EXPECT_TRUE(verdict_on("RRURRDDL", {Accept::shortest}, swamp).right());
}

TEST(Check, SuggestsAnotherWayOfCounting) {
  const auto hint = [](const char* answer) { return verdict_on(answer, {Accept::any}).hint; };
  EXPECT_EQ(hint("0,1 1,1 2,1 2,2 3,2"),
            "the answer would be right with rows and columns swapped (positions are ROW,COL)");
  EXPECT_EQ(hint("1,0 1,1 1,2 0,2 0,3"), "the answer would be right with --origin bottom-left");
  EXPECT_EQ(hint("2,1 2,2 2,3 3,3 3,4"),
            "the answer would be right if it counted from 0 and not from 1");
  EXPECT_EQ(hint("1,0 1,1 1,2 1,3 2,3"), "");
}

TEST(Check, FollowsADrawingsCentreLinesAsSolveDoes) {
  Maze maze{Grid{21, 41}, Maze::Kind::drawing};
  for (int row = 0; row < 14; ++row) maze.grid.close({row, 20});
  maze.set_start({1, 1});
  maze.set_goals({{1, 39}});
  const Answer solved = solve(maze);
  std::ostringstream path;
  std::ostringstream trace;
  write(path, Form::csv, maze, &solved);
  write_trace(trace, TraceForm::table, maze);
  EXPECT_TRUE(verdict_on(path.str(), {}, maze).right());
  EXPECT_TRUE(verdict_on(trace.str(), {}, maze).right());
  EXPECT_TRUE(
      trace.str().ends_with(" " + std::to_string(solved.path.value().steps()) + " steps.\n"));
}

TEST(Check, AcceptsAllThatMazewayWrites) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    const Style style = seed % 2 == 0 ? Style::blocks : Style::walls;
    Maze maze = generate_maze(3, 4, {seed, Algorithm::kruskal, 0.5}, style);
    maze.frame.origin = seed % 4 < 2 ? Origin::top_left : Origin::bottom_left;
    for (int col = 0; seed % 3 == 0 && col < maze.grid.cols(); ++col) maze.grid.close({4, col});

    const auto expect_right = [&](Accept accept, const auto& write_answer) {
      std::ostringstream out;
      write_answer(out);
      EXPECT_TRUE(verdict_on(out.str(), {accept}, maze).right()) << out.str();
    };
    const Answer solved = solve(maze);
    const Answer routed = route(maze);
    for (const Form form : {Form::json, Form::csv}) {
      expect_right(Accept::backtracking, [&](auto& out) { write(out, form, maze, &solved); });
      expect_right(Accept::shortest, [&](auto& out) { write(out, form, maze, &routed); });
    }
    for (const TraceForm form : {TraceForm::json, TraceForm::table}) {
      for (const bool skip : {false, true}) {
        expect_right(Accept::backtracking,
                     [&](auto& out) { write_trace(out, form, maze, {skip}); });
      }
    }
  }
}

}  // namespace
}  // namespace mazeway
