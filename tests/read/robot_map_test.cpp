#include <gtest/gtest.h>
#include <png.h>
#include <mazeway/load.hpp>

#include "sketch.hpp"
#include "support/files.hpp"
#include "support/grids.hpp"

namespace mazeway::test {
namespace {

const char* const greys = "P2 7 1 255  0 50 100 102 153 204 255";

class RobotMap : public testing::Test {
 protected:
  /// `changed` replaces the line with the same key, or adds one. A key alone removes its line.
  Maze load_with(const std::string& changed, const ReadOptions& options = {},
                 const std::string& image = greys) {
    std::string yaml;
    for (const std::string line : {"image: map.img", "resolution: 0.5", "origin: [10, 20, 0]",
                                   "negate: 0", "occupied_thresh: 0.6", "free_thresh: 0.2"}) {
      if (changed.empty() || !line.starts_with(changed.substr(0, changed.find(':'))))
        yaml += line + "\r\n";
    }
    if (changed.find(':') != std::string::npos) yaml += changed;
    scratch_.write("map.img", image);
    return load(scratch_.write("map.yaml", yaml), options);
  }

  void expect_refusal(const std::string& changed, const std::string& words,
                      const std::string& image = greys) {
    const std::string message = error_of([&] { load_with(changed, {}, image); });
    EXPECT_NE(message.find(words), std::string::npos) << message;
  }

  Scratch scratch_;
};

std::vector<double> costs_of(const Maze& maze) {
  if (!maze.costs) return {};
  return {maze.costs->values().begin(), maze.costs->values().end()};
}

TEST_F(RobotMap, TrinaryThresholdsIncludeTheirOwnValues) {
  const Maze maze = load_with("");
  EXPECT_EQ(maze.kind, Maze::Kind::robot_map);
  EXPECT_EQ(maze.grid, Grid{"#####.."});
  EXPECT_FALSE(maze.costs);
  EXPECT_NE(maze.picture, nullptr);
  EXPECT_EQ(maze.files, (std::vector{scratch_ / "map.img", scratch_ / "map.yaml"}));
  EXPECT_EQ(load_with("", {.allow_unknown = true}).grid, Grid{"####..."});
  EXPECT_EQ(load_with("negate: 1").grid, Grid{"..#####"});
  EXPECT_EQ(load_with("negate: true").grid, Grid{"..#####"});
}

TEST_F(RobotMap, ScaleAndRawGradeTheCosts) {
  const Maze scale = load_with("mode: Scale");
  EXPECT_EQ(scale.grid, Grid{"####..."});
  EXPECT_EQ(costs_of(scale), (std::vector<double>{1, 1, 1, 1, 1.5, 1, 1}));
  const Maze raw = load_with("mode: raw");
  EXPECT_EQ(raw.grid, Grid{"..#####"});
  EXPECT_EQ(costs_of(raw), (std::vector<double>{1, 1.5, 1, 1, 1, 1, 1}));
  EXPECT_EQ(load_with("mode: raw", {.allow_unknown = true}).grid, Grid{"..#...."});
  EXPECT_FALSE(load_with("mode: scale", {}, "P1 2 1 10").costs);
}

TEST_F(RobotMap, TransparentPixelsAreUnknown) {
  const std::string image = as_png(Grid{"#."}, {PNG_COLOR_TYPE_GRAY_ALPHA, 8});
  EXPECT_EQ(load_with("", {}, image).grid, Grid{"##"});
  EXPECT_EQ(load_with("", {.allow_unknown = true}, image).grid, Grid{"#."});
}

TEST_F(RobotMap, EndsAreGivenInMetres) {
  EXPECT_EQ(load_with("", {.from = Point{12.6, 20.2}}).start(), (Cell{0, 5}));
  EXPECT_EQ(load_with("origin: [10, 20, 1.5708]", {.from = Point{9.8, 23.2}}).start(),
            (Cell{0, 6}));
  EXPECT_NE(error_of([&] { (void)load_with("").start(); }).find("--from-xy"), std::string::npos);
  EXPECT_NE(error_of([&] { (void)load_with("").goal(); }).find("--to-xy"), std::string::npos);
}

TEST_F(RobotMap, BadEndsAreNamedInMetres) {
  const std::string unknown = error_of([&] { load_with("").check_end({0, 4}, "goal"); });
  EXPECT_NE(unknown.find("goal 0,4 (at 12.250,20.250 m)"), std::string::npos) << unknown;
  EXPECT_NE(unknown.find("--allow-unknown"), std::string::npos) << unknown;
  const std::string outside = error_of([&] { load_with("", {.from = Point{0, 0}}); });
  EXPECT_NE(outside.find("10.250,20.250 and 13.250,20.250 m"), std::string::npos) << outside;
}

TEST_F(RobotMap, FaultsAreNamedWithTheirPlace) {
  expect_refusal("resolution", "has no 'resolution'");
  expect_refusal("resolution: 0", "map.yaml:6:13: 'resolution' must be");
  expect_refusal("resolution: .nan", "'resolution' must be");
  expect_refusal("origin: [1, 2]", "'origin' must be [x, y, yaw]");
  expect_refusal("mode: fancy", "trinary, scale or raw");
  expect_refusal("negate: [0]", "'negate' must be");
  expect_refusal("free_thresh: 0.9", "'free_thresh' must be");
  expect_refusal("image: lost.pgm", "lost.pgm is not a file");
  expect_refusal("origin: [1, 2", "not valid YAML");
  expect_refusal("origin: " + std::string(20'000, '['), "not valid YAML");
  expect_refusal("", "map.img: the PNM picture is cut off", "P5 9 9 255\nabc");
}

TEST(RobotMapCorpus, EveryMapLoads) {
  SKIP_WITHOUT_CORPUS();
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{corpus() / "ros"}) {
    if (entry.path().extension() != ".yaml") continue;
    const Maze maze = load(entry.path());
    EXPECT_GT(maze.grid.count_open(), 0U) << entry.path();
    EXPECT_EQ(maze.costs.has_value(), entry.path().stem() == "depot_speed") << entry.path();
    ++count;
  }
  EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace mazeway::test
