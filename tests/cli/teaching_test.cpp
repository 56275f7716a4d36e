// The generate, trace and check commands.

#include <algorithm>
#include <string>

#include <gtest/gtest.h>

#include "support/files.hpp"

namespace mazeway {
namespace {

using test::Outcome;

class Teaching : public testing::Test {
 protected:
  Teaching() {
    scratch.write("course.txt", ".....\n.....\n#....\n.....\n");
    scratch.write("closed.txt", "S...\n....\n...#\n..#G\n");
  }

  void expect(const std::string& command, int status, const std::string& out) const {
    const Outcome outcome = scratch.run(command);
    EXPECT_EQ(outcome.status, status) << command << '\n' << outcome.err;
    EXPECT_EQ(outcome.out, out) << command;
  }

  void expect_refusal(const std::string& command, const std::string& cause) const {
    const Outcome outcome = scratch.run(command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_NE(outcome.err.find(cause), std::string::npos) << outcome.err;
  }

  test::Scratch scratch;
  const std::string course = " course.txt --from 0,0 --to 1,1 --origin bottom-left ";
};

TEST_F(Teaching, GenerateNamesTheSeedThatItPicks) {
  const Outcome first = scratch.run("mazeway generate 9x9");
  const std::string seed = first.err.substr(0, first.err.find(" makes"));
  expect("mazeway generate 9x9 " + seed, 0, first.out);
}

TEST_F(Teaching, GeneratedMazesReadBackWithTheirEnds) {
  const std::string generate = "mazeway generate 2x5 --seed 1 ";
  const std::string solve = " | mazeway solve - | tail -n 1";
  expect(generate + solve, 0, "Path from 0,1 to 4,9: 12 steps\n");
  expect(generate + "--style walls" + solve, 0, "Path from 0,0 to 1,4: 5 steps\n");
  expect(generate + "--solution -o path.json && " + generate + "| mazeway check - path.json", 0,
         "Right: this is the search's own path, of 12 steps.\n");
  expect_refusal(generate + "--loops 2", "from 0 to 1");
  expect_refusal("mazeway generate 40000x40000", "ask for fewer rooms");
}

TEST_F(Teaching, TraceFollowsTheCoursesExample) {
  expect("mazeway trace" + course, 0,
         "   pass  event   cell  why          size  stack, top first\n"
         "      0  push    0,0                 1/4  (0,0) up\n"
         "      1  reject  1,0   wall          1/4  (0,0) right\n"
         "      2  push    0,1                 2/4  (0,1) up, (0,0) down\n"
         "      3  push    1,1                 3/4  (1,1) up, (0,1) right, (0,0) down\n"
         "      4  goal    1,1                 3/4  (1,1) up, (0,1) right, (0,0) down\n"
         "Found the goal in 4 passes. The stack holds the path: 2 steps.\n");
  expect("mazeway trace --json" + course, 0,
         R"({"event": "push", "cell": [0, 0]}
{"event": "reject", "cell": [1, 0], "why": "wall"}
{"event": "push", "cell": [0, 1]}
{"event": "push", "cell": [1, 1]}
{"event": "goal", "cell": [1, 1]}
)");
}

TEST_F(Teaching, TraceStopsAtMaxStepsOnlyIfTheSearchHasMoreToDo) {
  EXPECT_EQ(scratch.run("mazeway trace closed.txt --max-steps 1435").status, 1);
  const Outcome cut = scratch.run("mazeway trace closed.txt --json --max-steps 1434");
  EXPECT_EQ(cut.status, 2);
  EXPECT_EQ(std::ranges::count(cut.out, '\n'), 1435);
  EXPECT_NE(cut.err.find("--skip-dead-ends"), std::string::npos);
  expect("mazeway trace closed.txt --skip-dead-ends | tail -n 1", 0,
         "No path: the stack is empty after 65 passes.\n");
}

TEST_F(Teaching, NothingIsWrittenAfterARefusal) {
  expect_refusal("mazeway trace closed.txt -o trace.png", "use .html, .txt or .json");
  expect_refusal("mazeway trace closed.txt --from 2,3 -o trace.html", "on a wall");
  expect_refusal("mazeway trace closed.txt -o closed.txt", "never written over");
  expect_refusal("mazeway check closed.txt course.txt -o course.txt", "never written over");
  expect_refusal("echo hello | mazeway check closed.txt - -o verdict.txt", "holds no answer");
  EXPECT_EQ(scratch.names(), (std::vector<std::string>{"closed.txt", "course.txt"}));
}

TEST_F(Teaching, CheckGivesItsVerdict) {
  expect("echo RU | mazeway check" + course + "-", 0,
         "Right: this is the search's own path, of 2 steps.\n");
  expect("echo no path | mazeway check closed.txt -", 0, "Right: there is no path.\n");
  expect("echo UR | mazeway check --json" + course + "-", 1,
         R"({"right": false, "fault": "wall", "step": 1, )"
         R"("reason": "step 1, from 0,0 to 1,0, goes through a wall", "hint": null})"
         "\n");
}

TEST_F(Teaching, CheckNoticesThatTheCourseCountsRowsFromTheBottom) {
  const Outcome outcome =
      scratch.run("echo '(0,0) (0,1) (1,1)' | mazeway check course.txt - --from 0,0 --to 1,1");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(outcome.out.ends_with("Hint: the answer would be right with --origin bottom-left.\n"))
      << outcome.out;
}

}  // namespace
}  // namespace mazeway
