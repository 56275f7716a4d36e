#include <csignal>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/files.hpp"

namespace mazeway {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class SolveCommand : public testing::Test {
 protected:
  SolveCommand() { folder.write("maze.txt", "#######\n#S  #G#\n# #   #\n#######\n"); }

  /// Expects exit 2, nothing on standard output, and a message with `cause` in it.
  void expect_refusal(const std::string& command, const std::string& cause) const {
    const test::Outcome outcome = folder.run(command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_EQ(outcome.out, "") << command;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << command;
  }

  test::Scratch folder;
};

TEST_F(SolveCommand, PrintsJson) {
  const test::Outcome outcome = folder.run("mazeway solve - --json --to 1,3 < maze.txt");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, R"({"found": true, "start": [1, 1], "goal": [1, 3], "steps": 2, )"
                         R"("cost": 2.0, "path": [[1, 1], [1, 2], [1, 3]]})"
                         "\n");
}

TEST_F(SolveCommand, ExitsWithOneWhereThereIsNoPath) {
  folder.write("shut.txt", "#####\n#S#G#\n#####\n");
  const test::Outcome outcome = folder.run("mazeway solve shut.txt --json");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr(R"("steps": null, "cost": null, "path": [])"));
}

TEST_F(SolveCommand, CountsRowsUpwardsInWhatIsTypedAndPrinted) {
  EXPECT_THAT(folder.run("mazeway solve maze.txt --json --origin bottom-left --to 1,3").out,
              HasSubstr("[[2, 1], [2, 2], [2, 3], [1, 3]]"));
}

TEST_F(SolveCommand, AnswersQueriesInOrderOnAnyNumberOfThreads) {
  std::string queries;
  std::string expected = "from_row,from_col,to_row,to_col,found,steps,cost\n";
  for (int i = 0; i < 500; ++i) {
    queries += i % 3 == 0 ? "1,1,1,5\n" : "2,1,1,2\n";
    expected += i % 3 == 0 ? "1,1,1,5,true,6,6.000000\n" : "2,1,1,2,true,2,2.000000\n";
  }
  folder.write("queries.csv", queries);
  for (const std::string threads : {"1", "3"}) {
    const test::Outcome outcome =
        folder.run("mazeway solve maze.txt --queries queries.csv --stats --threads " + threads);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, expected);
    EXPECT_THAT(outcome.err, testing::ContainsRegex(
                                 R"(\{"queries": 500, "read_seconds": [0-9.]+, "prepare_seconds": )"
                                 R"([0-9.]+, "search_seconds": [0-9.]+, "write_seconds": [0-9.]+\})"
                                 "\n$"));
  }
}

TEST_F(SolveCommand, NamesTheCauseOfBadInput) {
  folder.write("two.txt", "#####\n#S S#\n#G  #\n#####\n");
  folder.write("bare.txt", "#####\n#   #\n#####\n");
  folder.write("empty.txt", "");
  expect_refusal("mazeway solve missing.txt", "missing.txt: cannot be read");
  expect_refusal("mazeway solve empty.txt", "empty.txt: is empty");
  expect_refusal("mazeway solve .", "is a folder");
  expect_refusal("mazeway solve two.txt", "two.txt:2:4: a second start");
  expect_refusal("mazeway solve bare.txt", "--from");
  expect_refusal("mazeway solve maze.txt --from 0,0", "the start 0,0 is on a wall");
  expect_refusal("mazeway solve maze.txt --to 4,1", "the goal 4,1 is outside");
  expect_refusal("mazeway solve maze.txt --to 1", "--to: '1' is not ROW,COL");
  expect_refusal("mazeway solve maze.txt --colour", "--colour");
  expect_refusal("mazeway", "name a command");
}

TEST_F(SolveCommand, NeverWritesOverAnInput) {
  const std::string before = test::contents(folder / "maze.txt");
  folder.write("queries.csv", "1,1,1,5\n");
  expect_refusal("mazeway solve maze.txt -o ./maze.txt", "is an input");
  expect_refusal("ln -s maze.txt link.txt && mazeway solve maze.txt -o link.txt", "is an input");
  expect_refusal("mazeway solve - -o maze.txt < maze.txt", "is an input");
  expect_refusal("mazeway solve maze.txt --queries queries.csv -o queries.csv", "is an input");
  EXPECT_EQ(test::contents(folder / "maze.txt"), before);
}

TEST_F(SolveCommand, LeavesAnOldFileAloneWhenWritingFails) {
  folder.write("out.txt", "old");
  expect_refusal("ulimit -f 8 && mazeway generate 200x200 --seed 1 -o out.txt",
                 "cannot be written");
  expect_refusal("mazeway solve maze.txt -o nowhere/out.txt", "cannot be written");
  expect_refusal("mazeway solve maze.txt -o out.doc", "use .png");
  expect_refusal("mazeway solve maze.txt > /dev/full", "standard output cannot be written");
  EXPECT_EQ(test::contents(folder / "out.txt"), "old");
  EXPECT_THAT(folder.names(), ElementsAre("maze.txt", "out.txt"));
}

TEST_F(SolveCommand, LeavesNoDraftWhenInterrupted) {
  folder.write("open.txt",
               "#########\n#S      #\n#       #\n#       #\n#       #\n#       #\n"
               "#       #\n#      ##\n#     #G#\n#########\n");
  // This trace would outlast anyone's patience. It is stopped once its draft is there.
  const test::Outcome outcome = folder.run(
      "mazeway trace open.txt --max-steps 100000000 -o trace.txt & "
      "while kill -0 $! && ! ls .mazeway-*; do sleep 0.01; done; kill $!; wait $!");
  EXPECT_EQ(outcome.status, 128 + SIGTERM);
  EXPECT_THAT(folder.names(), ElementsAre("maze.txt", "open.txt"));
}

}  // namespace
}  // namespace mazeway
