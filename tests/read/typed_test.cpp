#include <sstream>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <mazeway/load.hpp>

#include "support/files.hpp"
#include "support/grids.hpp"

namespace mazeway {
namespace {

/// The maze as '#', '.', 'S' and 'G' with '/' between rows, or the message that refuses it.
std::string read(const std::string& text, const ReadOptions& options = {}) {
  try {
    const Maze maze = parse(text, options, "m");
    const auto width = static_cast<std::size_t>(maze.grid.cols()) + 1;
    std::string drawn(width * maze.grid.rows() - 1, '/');
    const auto put = [&](Cell cell, char symbol) { drawn[cell.row * width + cell.col] = symbol; };
    for (Cell at; at.row < maze.grid.rows(); ++at.row) {
      for (at.col = 0; at.col < maze.grid.cols(); ++at.col)
        put(at, maze.grid.is_open(at) ? '.' : '#');
    }
    put(maze.start(), 'S');
    for (const Cell goal : maze.goals()) put(goal, 'G');
    return drawn;
  } catch (const Error& error) {
    return error.what();
  }
}

void expect_refusal(const std::string& text, const std::string& part,
                    const ReadOptions& options = {}) {
  const std::string outcome = read(text, options);
  EXPECT_NE(outcome.find(part), std::string::npos) << text << "\ngave " << outcome;
}

constexpr const char* marked = "#####/#S#G#/#...#/#####";

TEST(Typed, ReadsEverySpelling) {
  for (const char* text : {
           "#####\n#S#G#\n#   #\n#####\n",
           "XXXXX\nXsXeX\nX...X\nXXXXX",
           "xxxxx\nxSxTx\nx___x\nxxxxx",
           "XXXXX\nXAXBX\nXOOOX\nXXXXX",
           "*****\n*S*F*\n*000*\n*****",
           "%%%%%\n%P%.%\n%   %\n%%%%%",
           "@@@@@\n@a@b@\n@...@\n@@@@@",
           "#####\n#@#$#\n#   #\n#####",
           "#####\n#S#X#\n#   #\n#####",
           "WWWWW\nWSWEW\nWPPPW\nWWWWW",
           "█████\n█S█E█\n█░░░█\n█████",
           "┌─┬─┐\n│S│E│\n│   │\n└───┘",
           "11111\n1S1E1\n10001\n11111",
           "00000\n0S0E0\n01110\n00000",
           "# # # # #\n# S # G #\n#       #\n# # # # #",
           "# # # # # \n# s # g #\n# - - - #\n# # # # #",
           "1,1,1,1,1,\n1,S,1,G,1,\n1,0,0,0,1,\n1,1,1,1,1,",
           "1; 1; 1; 1; 1\n1; S; 1; G; 1\n1; 0; 0; 0; 1\n1; 1; 1; 1; 1",
           "X\tX\tX\tX\tX\nX\tS\tX\tG\tX\nX\t\t\t\tX\nX\tX\tX\tX\tX",
           "1.0 1.0 1.0 1.0 1.0\n1.0 S 1.0 G 1.0\n1.0 0.0 0.0 0.0 1.0\n1.0 1.0 1.0 1.0 1.0",
           ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,S,1,G,1\n2,1,0,0,0,1\n3,1,1,1,1,1",
           "a,b,c,d,f\n1,1,1,1,1\n1,S,1,G,1\n1,0,0,0,1\n1,1,1,1,1",
           "A,B,C,D,E\n1,1,1,1,1\n1,S,1,G,1\n1,0,0,0,1\n1,1,1,1,1",
           "1,0;1,0;1,0;1,0;1,0\n1,0;S;1,0;G;1,0\n1,0;0,0;0,0;0,0;1,0\n1,0;1,0;1,0;1,0;1,0",
           R"({"maze": [[1,1,1,1,1],[1,"S",1,"G",1],[1,0,0,0,1],[1,1,1,1,1]]})",
           R"(maze = [['#','#','#','#','#'], # top
                      ['#','S','#','G','#'],
                      ['#',' ',' ',' ','#'],
                      ['#','#','#','#','#'],])",
           "int m[4][5] = {{1,1,1,1,1},{1,'S',1,'G',1},{1,0,0,0,1},{1,1,1,1,1}};",
           "[\"#####\",\n \"#S#G#\",\n \"#   #\",\n \"#####\"]",
       }) {
    EXPECT_EQ(read(text), marked) << text;
  }
}

TEST(Typed, IgnoresHowTheFileWasSaved) {
  const std::string body = "#####\n#S#G#\n#   #\n#####\n";
  std::string utf16 = "\xFF\xFE";
  for (const char c : body) utf16 += {c, '\0'};
  for (const std::string& text : std::vector<std::string>{
           "#####\r\n#S#G#\r\n#   #\r\n#####\r\n", "#####\r#S#G#\r#   #\r#####",
           "\xEF\xBB\xBF" + body, utf16, "4 5\n" + body, "5 x 4\n" + body, "4 5\n1 1\n1 3\n" + body,
           "My maze\n=====\n" + body, "# Level 1 (easy)\n" + body, "Лабиринт\n" + body,
           body + "S is the start, # a wall\n", "\n\n" + body + "\n\n1 1\n1 3\n",
           "1,1,1,1,1\n,,,,\n1,S,1,G,1\n1,0,0,0,1\n1,1,1,1,1", "```\n" + body + "```\n",
           "  #####  \n  #S#G#\n  #   # \n  #####\n", "\t#####\n\t#S#G#\n\t#   #\n\t#####\n",
           "#####\n\n#S#G#\n\n#   #\n\n#####\n",
           "4 5\n1 1 1 1 1\n1 S 1 G 1\n1 0 0 0 1\n1 1 1 1 1\n1 1\n1 3\n"}) {
    EXPECT_EQ(read(text), marked) << text;
  }
}

TEST(Typed, TellsSparseGridsFromTables) {
  EXPECT_EQ(read("A  #\n # #\n   B\n"), "S..#/.#.#/...G");
  EXPECT_EQ(read("[[0,1],[0,0],[1,0]]", {.from = Position{0, 0}, .to = {Position{2, 1}}}),
            "S#/../#G");
}

TEST(Typed, ReadsBlankFloorsWithNoOuterWall) {
  for (const char* text :
       {"S #  \n     \n  ## \n    G\n", "S #\n\n  ##\n    G\n", "4 5\nS #\n\n  ##\n    G\n",
        "Level 1\n\tS █\n\n\t  ██\n\t    G\n\nS = start\n", "########\n\nS #\n\n  ##\n    G\n",
        "S,,X,,\n,,,,\n,,X,X,\n,,,,G\n"}) {
    EXPECT_EQ(read(text), "S.#../...../..##./....G") << text;
  }
  EXPECT_EQ(read("S  █\n █ █\n █\n   █ G\n"), "S..#../.#.#../.#..../...#.G");
  EXPECT_EQ(read("S #\n   \n##G\n"), "S.#/.../##G");
  EXPECT_EQ(read("S\n\n ###\n #\n ###\n\n   G"), "S.../..../.###/.#../.###/..../...G");
  EXPECT_EQ(read("S # #\n#   G"), "S.#.#/#...G");
  EXPECT_EQ(read("S#\n# #\n #\n\n  G"), "S#./#.#/.#./.../..G");
  EXPECT_EQ(read("S   G"), "S...G");
  EXPECT_EQ(read("S\n\n\nG"), "S/././G");
  EXPECT_EQ(read("SG"), "SG");
}

TEST(Typed, KeepsBlankEdgesOnlyWhereThereIsNoWall) {
  EXPECT_EQ(read("    \nS#  \n #G \n #  \n    \n"), "..../S#../.#G./.#../....");
  EXPECT_EQ(read(" S#  \n     \n  #G \n"), "S#./.../.#G");
  EXPECT_EQ(read("S#    \n  G   \n #    \n"), "S#./..G/.#.");
  EXPECT_EQ(read("  S#G\n  ##\n #\n"), "..S#G/..##./.#...");
  EXPECT_EQ(read("       \n ##### \n #S#G# \n #   # \n ##### \n       \n"), marked);
}

TEST(Typed, LeavesNoWayRoundTheOutsideFromMarksTypedThere) {
  EXPECT_EQ(read(" ####\nS   #\n #   E\n ####\n"), "######/S...##/##...G/######");
  EXPECT_EQ(read("  ####\nS    #\n  #    E\n  ####\n"), "########/S....###/###....G/########");
  EXPECT_EQ(read(" S\n# ###\n#   #\n### #\n   E\n"), "#S###/#.###/#...#/###.#/###G#");
  EXPECT_EQ(read("S\n# ###\n#   #\n### #\n    E\n"), "S.###/#.###/#...#/###.#/###.G");
  EXPECT_EQ(read(" ####\nS   #\n #   \n ####\n"), "#####/S...#/##..G/#####");
  // A house in a field, with floors that were typed or a start that is far from its door.
  EXPECT_EQ(read(".####.\nS...#.\n.#...E\n.####.\n"), ".####./S...#./.#...G/.####.");
  EXPECT_EQ(read(" ####\nS#E #\n #   \n ####\n"), ".####/S#G.#/.#.../.####");
}

TEST(Typed, TakesTwoAndThreeForEndsOnlyInsideAnOuterWall) {
  EXPECT_EQ(read("1,1,1,1,1\n1,2,1,3,1\n1,0,0,0,1\n1,1,1,1,1\n"), marked);
  expect_refusal("1,1,1\n1,2,1\n0,3,1\n", "--costs");
}

TEST(Typed, FindsTheOuterWallOfAWallMaze) {
  for (const char* text :
       {"+--+--+\n|  |  |\n+  +  +\n|     |\n+--+--+\nmazeway: --from 0,0 --to 0,1",
        "Title\n-------\n+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+",
        "+  +--+\n|  |\n+  +  +\n|     |\n+--+--+",
        " S  E\n+  +  +\n|  |  |\n+  +  +\n|     |\n+--+--+",
        "   +--+--+\n->    |    ->\n   +  +  +\n   |     |\n   +--+--+",
        "2 2\n - - \n|S|F|\n     \n|. .|\n - - \n"}) {
    EXPECT_EQ(read(text), "#####/#S#G#/#.#.#/#...#/#####") << text;
  }
  EXPECT_EQ(read("  +--+--+\nE        S\n  +--+--+"), "#####/#G.S#/#####");
  EXPECT_EQ(read("+  +\n|  |\n+  +\n|  |\n+  +\n"), "###/#S#/#.#/#G#/###");
  expect_refusal("+--+--+\n|S  G |\n+--+", "cut off");
}

TEST(Typed, TakesEndsFromGaps) {
  EXPECT_EQ(read("# ###\n#   #\n### #\n"), "#S###/#...#/###G#");
  EXPECT_EQ(read("#####\n#S\n#####\n"), "#####/#S..G/#####");
  EXPECT_EQ(read("#####\n#####\n\n#####\n#####\n"), "#####/#####/S...G/#####/#####");
  EXPECT_EQ(read("┌───┐\n⇨   ⇨\n└───┘\n"), "#####/S...G/#####");
  EXPECT_EQ(read("[[1 0 1 1 1]\n [1 0 0 0 1]\n [1 1 1 0 1]]"), "#S###/#...#/###G#");
}

TEST(Typed, NeedsEvidenceForTheWallsOfATable) {
  const std::string table = "0 1 0\n0 0 0\n1 1 0\n";
  expect_refusal(table, "--wall '0' or --wall '1'");
  EXPECT_EQ(read(table, {.from = Position{0, 0}, .to = {Position{2, 2}}}), "S#./.../##G");
  EXPECT_EQ(
      read(table, {.from = Position{2, 0}, .to = {Position{0, 2}}, .origin = Origin::bottom_left}),
      "S#./.../##G");
  expect_refusal("S,0,0,0\n0,1,1,0\n0,1,0,0\n0,0,0,G", "ambiguous");
  expect_refusal("10111\n10001\n11101", "given ends stand on '1'",
                 {.from = Position{0, 0}, .to = {Position{2, 4}}});
  EXPECT_EQ(read("2 -1 3\n0 0 0", {.wall = "-1", .start_mark = "2", .goal_mark = "3"}), "S#G/...");
}

TEST(Typed, CountsWallMazesInRooms) {
  for (const char* text :
       {"+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+",
        "o---o---o\n| S | G |\no   o   o\n|       |\no---o---o",
        "+-+-+\n|S|G|\n+ + +\n|   |\n+---+",
        "+ S +---+\n|   | E |\n|   |   |\n+   +   +\n|       |\n|       |\n+---+---+",
        "\n - - \n|S|F|\n     \n|. .|\n - - \n"}) {
    EXPECT_EQ(read(text), "#####/#S#G#/#.#.#/#...#/#####") << text;
    EXPECT_EQ(parse(text).kind, Maze::Kind::rooms) << text;
  }
  EXPECT_EQ(read("   _\n| |  \n|_ _|"), "#####/#S#G#/#.#.#/#...#/#####");
  expect_refusal("+--+--+\n|S  |G|\n+--+--+", "m:2:5: this is out of line");
  expect_refusal("+--+--+\n|S |G |\n+  +  +\n|     |\n", "cut off");
}

TEST(Typed, ReadsMovingAiMaps) {
  const std::string head = "type octile\nheight 2\nwidth 4\nmap\n";
  const Maze maze = parse(head + ".GS@\nOTW.\n");
  EXPECT_EQ(maze.grid, (Grid{"...#", "###."}));
  EXPECT_EQ(maze.kind, Maze::Kind::game_map);
  EXPECT_FALSE(maze.has_start());
  EXPECT_EQ((*parse(head + ".GS@\nOTW.\n", {.symbol_costs = {{"W", 4}}}).costs)[(Cell{1, 2})], 4);
  expect_refusal(head + "....\n", "cut off");
  expect_refusal(head + "....\n...\n", "m:6: this row has 3 cells");
  expect_refusal("type octile\nheight 999999999\nwidth 999999999\nmap\n.", "limit");
}

TEST(Typed, KeepsAnEmptyRowBetweenBareReturns) {
  EXPECT_EQ(parse("S # #\r\r # #G\r#   #\r").grid, parse("S # #\n\n # #G\n#   #\n").grid);
}

TEST(Typed, ReadsCosts) {
  const std::string table = "S,2.5,0\n10,0.25,G\n";
  expect_refusal(table, "--costs");
  const Maze maze = parse(table, {.costs = true});
  EXPECT_EQ(maze.grid, (Grid{"..#", "..."}));
  EXPECT_EQ(std::vector(maze.costs->values().begin(), maze.costs->values().end()),
            (std::vector<double>{1, 2.5, 1, 10, 0.25, 1.0}));
  EXPECT_EQ((*parse("1,5;2\n3;2,25", {.costs = true}).costs)[(Cell{1, 1})], 2.25);
  EXPECT_EQ((*parse("1.5\n2.5\n3\n", {.costs = true}).costs)[(Cell{1, 0})], 2.5);
  EXPECT_EQ((*parse("10\n25\n31\n", {.format = "table", .costs = true}).costs)[(Cell{1, 0})], 25);
  EXPECT_EQ(parse("10\n25\n31\n", {.costs = true}).inferred.at(0), "each digit is a cell");
  expect_refusal("1;2\n3;2,250", "m:2:3: '2,250' is not a number", {.costs = true});
  expect_refusal("1,2,3\n4,,6\n7,8,9\n", "m:2:3: ' ' is an empty cell", {.costs = true});
  expect_refusal("1,2,3\n4,5,\n7,8,9\n", "m:2: this row has 2 cells", {.costs = true});
  expect_refusal("1,2,3\n4,-5,6\n", "m:2:3: the cost '-5' is negative", {.costs = true});
  expect_refusal("1,2,3\n4,abc,6\n7,8,9\n", "m:2:3: 'abc' is not a number", {.costs = true});
  expect_refusal("1 2 3\n4 5 6\n7 abc 9\n", "m:3:3: 'abc' is not a number", {.costs = true});
  EXPECT_EQ((*parse("S~~#\n.~.G", {.symbol_costs = {{"~", 3}}}).costs)[(Cell{1, 1})], 3);
}

TEST(Typed, RefusesWithThePlaceAndTheCause) {
  expect_refusal("#####\n#S S#\n#  G#\n#####", "m:2:4: a second start 'S' (the first is at 2:2)");
  expect_refusal("#####\n#   #\n#####", "--from");
  expect_refusal("#####\n#S~~#\n#. G#\n#####", "m:2:3: '~' could be wall or floor");
  expect_refusal("#####\n#S..#\n#.G#\n#####", "m:3: this row has 4 cells");
  expect_refusal("1,1,1,1\n1,S,G,1\n1,0,0,1\n1,1", "m:4: this row has 2 cells");
  expect_refusal("#####\n#S G#\n#####\n\n#####\n#S G#\n#####", "m:5: a second maze");
  expect_refusal("6 5\n#####\n#S G#\n#   #\n", "cut off");
  expect_refusal("[[1,1,1],[1,0,1],[1,", "cut off");
  expect_refusal("#####\n#S G#\n#####", "names no format", {.format = "nope"});
}

TEST(Typed, RefusesWhatIsNoMaze) {
  test::Random random{1};
  std::string noise(5000, ' ');
  for (char& byte : noise) byte = static_cast<char>(random());
  for (const std::string& text : std::vector<std::string>{
           noise, std::string(100'000, '['), " \n\n", "hello",
           "Dear all,\n\nthe maze is late.\n...\n",
           "##########\n# Config #\n##########\nport = 80\n",
           "#include <x>\nint main() {\n  return 0;\n}\n", "name,age\nAnn,31\nBo,45\n",
           "/*****\n * About this\n *****/\nint a;\n"}) {
    EXPECT_NE(test::error_of([&] { parse(text); }), "") << text.substr(0, 80);
  }
}

TEST(Queries, ReadsTablesAndScenarios) {
  const test::Scratch scratch;
  const Maze maze = parse("S..\n#.G\n");
  for (const char* text :
       {"0,1,1,2\n", "Pairs\n\nFrom Row;From Col;To Row;To Col\r\n0;1;1;2\r\n;;;\r\n",
        "start_row,start_col,goal_row,goal_column\n0,1,1,2", "A four word title\n0,1,1,2",
        "to_row,to_col,from_row,from_col\n1,2,0,1",
        "version 1\n0\ta b.map\t3\t2\t1\t0\t2\t1\t1.4\n"}) {
    const std::vector<Query> queries = load_queries(scratch.write("q", text), maze);
    ASSERT_EQ(queries.size(), 1U) << text;
    EXPECT_EQ(queries[0].start, (Cell{0, 1}));
    EXPECT_EQ(queries[0].goal, (Cell{1, 2}));
  }
  for (const char* text :
       {"0,0,0,1\n0,0,1,0\n", "0,0,0,1\n0,0,9,9\n", "0,0,0,1\n0,0,1\n", "0,0,0,1\n#REF!,0,0,1\n",
        "\nx1,y1,x2,y2\n0,0,0,1\n", "version 1\n0 m 9 9 0 0 1 0 1\n"}) {
    EXPECT_NE(test::error_of([&] { load_queries(scratch.write("q", text), maze); }).find("q:2: "),
              std::string::npos)
        << text;
  }
}

TEST(Typed, GivesTheCorpusAnswers) {
  SKIP_WITHOUT_CORPUS();
  const test::Scratch scratch;
  std::istringstream rows{test::contents(test::corpus() / "answers.tsv")};
  int checked = 0;
  for (std::string row; std::getline(rows, row);) {
    if (!row.starts_with("text/") && !row.starts_with("micromouse/")) continue;
    std::istringstream fields{row};
    std::string file, options, outcome, steps;
    for (std::string* field : {&file, &options, &outcome, &steps})
      std::getline(fields, *field, '\t');
    std::string command = "mazeway solve --json '";
    const test::Outcome run =
        scratch.run(command.append(test::corpus() / file).append("' ").append(options));
    EXPECT_EQ(run.status, outcome == "path" ? 0 : outcome == "none" ? 1 : 2) << row << run.err;
    if (outcome == "path") {
      EXPECT_NE(run.out.find(steps.insert(0, "\"steps\": ") + ','), std::string::npos) << row;
    }
    ++checked;
  }
  EXPECT_GT(checked, 0);
}

}  // namespace
}  // namespace mazeway
