#include <array>
#include <fstream>
#include <sstream>
#include <string>

#include <gtest/gtest.h>

#include "support/files.hpp"

namespace mazeway {
namespace {

using test::Outcome;

class RouteCommand : public testing::Test {
 protected:
  RouteCommand() {
    scratch.write("maze.txt", "######\n#S..G#\n#.##.#\n#.#.##\n######\n");
    scratch.write("rooms.txt", "+--+--+\n|S    |\n+  +  +\n|    G|\n+--+--+\n");
    scratch.write("map.pgm", "P2 3 2 255\n254 254 254\n254 0 254\n");
    scratch.write("map.yaml",
                  "image: map.pgm\nresolution: 0.1\norigin: [1, 2, 0]\nnegate: 0\n"
                  "occupied_thresh: 0.65\nfree_thresh: 0.196\n");
  }

  /// The output of a call that must end with `status`.
  [[nodiscard]] std::string out(const std::string& arguments, int status = 0) const {
    const Outcome outcome = scratch.run("mazeway " + arguments);
    EXPECT_EQ(outcome.status, status) << arguments << '\n' << outcome.err;
    return outcome.out;
  }

  void expect_refused(const std::string& arguments, const std::string& cause) const {
    const Outcome outcome = scratch.run("mazeway " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_NE(outcome.err.find(cause), std::string::npos) << outcome.err;
  }

  [[nodiscard]] std::string file(const char* name) const { return test::contents(scratch / name); }

  test::Scratch scratch;
};

TEST_F(RouteCommand, PrintsJson) {
  EXPECT_EQ(out("route maze.txt --to 1,3 --json"),
            R"({"found": true, "start": [1, 1], "goal": [1, 3], "steps": 2, "cost": 2.0, )"
            R"("path": [[1, 1], [1, 2], [1, 3]]})"
            "\n");
  EXPECT_EQ(out("route maze.txt --to 3,3 --json", 1),
            R"({"found": false, "start": [1, 1], "goal": [3, 3], "steps": null, "cost": null, )"
            R"("path": []})"
            "\n");
}

TEST_F(RouteCommand, SaysThatItStoppedShort) {
  EXPECT_EQ(out("route maze.txt --to 3,3 --nearest -o path.csv", 1),
            "No path from 1,1 to 3,3; stopped short at 2,4: 4 steps\n");
  EXPECT_EQ(file("path.csv"), "row,col\n1,1\n1,2\n1,3\n1,4\n2,4\n");
  EXPECT_EQ(out("route maze.txt --to 0,1 --nearest --json", 1),
            R"({"found": false, "start": [1, 1], "goal": [0, 1], "steps": 0, "cost": 0.0, )"
            R"("path": [[1, 1]], "stopped_short": true, "reached": [1, 1]})"
            "\n");
}

TEST_F(RouteCommand, CountsRooms) {
  EXPECT_EQ(out("route rooms.txt --moves 8 -o path.csv"),
            "Path from 0,0 to 1,1: 1 step, length 1.414\n");
  EXPECT_EQ(file("path.csv"), "row,col\n0,0\n1,1\n");
  EXPECT_EQ(out("distances rooms.txt --limit 1"), "0,1\n1,\n");
}

TEST_F(RouteCommand, AnswersInMetres) {
  EXPECT_EQ(out("route map.yaml --from-xy 1.01,2.11 --to-xy 1.29,2.11 --smooth --json"),
            R"({"found": true, "start": [0, 0], "goal": [0, 2], "steps": 2, "cost": 2.0, )"
            R"("path": [[0, 0], [0, 1], [0, 2]], "length_metres": 0.2, )"
            R"("points": [[1.05, 2.15], [1.15, 2.15], [1.25, 2.15]], )"
            R"("smooth": {"length": 2.0, "cost": 2.0, "waypoints": [[0, 0], [0, 2]], )"
            R"("length_metres": 0.2, "points": [[1.05, 2.15], [1.25, 2.15]]}})"
            "\n");
  expect_refused("route map.yaml --from 0,0 --to 0,2 --clearance 0.1", "too near a wall");
}

TEST_F(RouteCommand, AnswersQueriesInOrder) {
  scratch.write("queries.csv", "from_row,from_col,to_row,to_col\n1,1,1,3\n1,1,3,3\n2,1,1,2\n");
  EXPECT_EQ(out("route maze.txt --queries queries.csv --moves 8 --corners cut"),
            "from_row,from_col,to_row,to_col,found,steps,cost\n"
            "1,1,1,3,true,2,2.000000\n1,1,3,3,false,,\n2,1,1,2,true,1,1.414214\n");
  expect_refused("route maze.txt --queries queries.csv --smooth", "write JSON");
}

TEST_F(RouteCommand, WritesDistances) {
  scratch.write("costs.csv", "1,2.5,0\n1,9,1\n");
  EXPECT_EQ(out("distances costs.csv --costs --from 0,0"), "0,2.5,\n1,10,11\n");
  EXPECT_EQ(out("distances costs.csv --costs --from 1,0 --from 0,2 --origin bottom-left --json"),
            R"({"rows": 2, "cols": 3, "sources": [[1, 0], [0, 2]], )"
            R"("costs": [[1, 9, 0], [0, 2.5, null]]})"
            "\n");
  EXPECT_EQ(out("distances maze.txt -o heat.png"),
            "Reached 7 cells from 1,1; the farthest is 2,4, at cost 4\n");
  EXPECT_EQ(file("heat.png").substr(1, 3), "PNG");
  expect_refused("distances maze.txt -o heat.svg", ".csv, .json or .png");
  expect_refused("distances maze.txt --from 1,1 --from 0,0", "0,0 is on a wall");
}

TEST_F(RouteCommand, ReadsBackAMazeWrittenAsATable) {
  const std::string expected = out("generate 3x4 --seed 1 | mazeway route - --json");
  for (const std::string name : {"table.csv", "table.json"}) {
    (void)out("generate 3x4 --seed 1 -o " + name);
    EXPECT_EQ(out("route --json " + name), expected);
  }
}

TEST_F(RouteCommand, GivesTheCorpusAnswers) {
  SKIP_WITHOUT_CORPUS();
  std::ifstream answers{test::corpus() / "answers.tsv"};
  std::string line;
  std::size_t checked = 0;
  for (std::getline(answers, line); std::getline(answers, line); ++checked) {
    std::istringstream row{line};
    std::array<std::string, 5> fields;
    for (std::string& field : fields) std::getline(row, field, '\t');
    const auto& [name, options, outcome, solve_steps, route_steps] = fields;
    const int status = outcome == "path" ? 0 : outcome == "none" ? 1 : 2;
    const std::string said =
        out("route '" + (test::corpus() / name).string() + "' -o path.csv " + options, status);
    if (status != 0) continue;
    EXPECT_NE(said.find(": " + route_steps + " step"), std::string::npos) << name << ": " << said;
  }
  EXPECT_GT(checked, 0U);
}

}  // namespace
}  // namespace mazeway
