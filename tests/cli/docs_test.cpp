// Holds the manual to the product: its programs are the examples, and its commands run.

#include <algorithm>
#include <filesystem>
#include <sstream>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/files.hpp"

namespace mazeway {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

fs::path in_source(const char* name) { return fs::path{MAZEWAY_SOURCE} / name; }

std::vector<fs::path> manual_pages() {
  std::vector<fs::path> pages{in_source("README.md"), in_source("ARCHITECTURE.md")};
  for (const auto& entry : fs::directory_iterator{in_source("docs")}) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  return pages;
}

/// Every stretch of `text` between an `opening` and the next `closing`.
std::vector<std::string> stretches(const std::string& text, const std::string& opening,
                                   const std::string& closing) {
  std::vector<std::string> found;
  for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos;) {
    at += opening.size();
    found.push_back(text.substr(at, text.find_first_of(closing, at) - at));
  }
  return found;
}

std::vector<std::string> code_blocks(const fs::path& page, const std::string& language) {
  return stretches(test::contents(page), "```" + language + '\n', "`");
}

TEST(Manual, ShowsOnlyProgramsThatAreExamples) {
  std::vector<std::string> examples;
  for (const auto& entry : fs::directory_iterator{in_source("examples")}) {
    if (entry.is_regular_file()) examples.push_back(test::contents(entry.path()));
  }
  int programs = 0;
  for (const fs::path& page : manual_pages()) {
    for (const char* language : {"cpp", "python"}) {
      for (const std::string& block : code_blocks(page, language)) {
        EXPECT_THAT(examples, testing::Contains(HasSubstr(block))) << page;
        ++programs;
      }
    }
  }
  EXPECT_GE(programs, 5);
}

TEST(Manual, ShowsCommandsThatRunAndWhatTheyPrint) {
  int commands = 0;
  for (const fs::path& page : manual_pages()) {
    // Pages run their commands either in the project's folder or among the example mazes.
    const test::Scratch folder;
    fs::copy(in_source("examples/mazes"), folder / "");
    fs::create_directory_symlink(in_source("examples"), folder / "examples");
    fs::create_directory(folder / "build");
    fs::create_directory_symlink(MAZEWAY_BUILD, folder / "build/release");
    for (const std::string& block : code_blocks(page, "sh")) {
      std::istringstream lines{block};
      for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with("mazeway ")) continue;
        EXPECT_EQ(folder.run(line + '\n').status, 0) << page << ": " << line;
        ++commands;
      }
    }
    for (const std::string& block : code_blocks(page, "console")) {
      for (const std::string& turn : stretches(block, "$ ", "$")) {
        const std::size_t split = turn.find('\n') + 1;
        const test::Outcome outcome = folder.run(turn.substr(0, split));
        EXPECT_LT(outcome.status, 2) << page << ": " << turn;
        EXPECT_THAT(outcome.out, testing::EndsWith(turn.substr(split))) << page;
        ++commands;
      }
    }
  }
  EXPECT_GE(commands, 15);
}

TEST(Manual, LinksOnlyToFilesThatExist) {
  for (const fs::path& page : manual_pages()) {
    for (const std::string& target : stretches(test::contents(page), "](", "#)")) {
      EXPECT_TRUE(exists(page.parent_path() / target)) << page << ": " << target;
    }
  }
}

TEST(Manual, NamesEveryOption) {
  const std::string page = test::contents(in_source("docs/commands.md"));
  std::string manual_page = test::contents(in_source("docs/mazeway.1"));
  std::erase(manual_page, '\\');
  const test::Scratch folder;
  for (const std::string command : {"solve", "route", "distances", "trace", "check", "generate"}) {
    const std::string help = folder.run("mazeway " + command + " --help").out;
    EXPECT_THAT(help, HasSubstr("Example: mazeway " + command));
    for (const std::string& option : stretches(help, " --", " \n")) {
      EXPECT_THAT(page, HasSubstr("--" + option));
      EXPECT_THAT(manual_page, HasSubstr("--" + option));
    }
  }
}

}  // namespace
}  // namespace mazeway
