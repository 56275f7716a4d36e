#include <png.h>

#include <algorithm>
#include <array>
#include <memory>
#include <regex>
#include <sstream>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <tbb/task_arena.h>
#include <mazeway/generate_maze.hpp>
#include <mazeway/load.hpp>
#include <mazeway/route.hpp>
#include <mazeway/save.hpp>
#include <mazeway/solve.hpp>

#include "support/grids.hpp"
#include "write/colours.hpp"
#include "write/heat_map.hpp"
#include "write/layer.hpp"
#include "write/scene.hpp"

namespace mazeway {
namespace {

using Colour = std::array<int, 3>;

constexpr Colour of(Rgb rgb) { return {rgb.red, rgb.green, rgb.blue}; }

constexpr Colour white = of(colour::white);
constexpr Colour wall = of(colour::slate);
constexpr Colour line = of(colour::line);
constexpr Colour shade = of(mix(colour::white, colour::start, colour::reach_tint));

/// A PNG as libpng reads it.
struct Decoded {
  explicit Decoded(const std::string& png) : bits(png.at(24)) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    png_image_begin_read_from_memory(&image, png.data(), png.size());
    image.format = PNG_FORMAT_RGB;
    size = {static_cast<int>(image.height), static_cast<int>(image.width)};
    pixels.resize(std::size_t{image.height} * image.width);
    png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr);
    EXPECT_EQ(image.warning_or_error, 0U) << image.message;
  }

  [[nodiscard]] Colour at(Cell pixel) const {
    return of(pixels.at(pixel.row * size.col + pixel.col));
  }
  /// The middle of a cell of a small maze.
  [[nodiscard]] Colour middle(Cell cell) const { return at(cell * 32 + Cell{16, 16}); }

  int bits;
  Cell size;
  std::vector<Rgb> pixels;
};

std::string written(Form form, const Maze& maze, const std::optional<Answer>& answer = {}) {
  std::ostringstream out;
  write(out, form, maze, answer ? &*answer : nullptr);
  return out.str();
}

Maze maze_of(Grid grid, Cell start, Cell goal, Maze::Kind kind = Maze::Kind::cells) {
  Maze maze{std::move(grid), kind};
  maze.set_start(start);
  maze.set_goals({goal});
  return maze;
}

/// An open square, split by a wall down the middle that leaves a way round at the bottom.
Maze drawing() {
  constexpr int side = 400;
  Maze maze = maze_of({side, side}, {20, 199}, {20, 380}, Maze::Kind::drawing);
  Picture paper{side, side, std::vector(std::size_t{side} * side, Rgb{250, 240, 200})};
  for (int row = 0; row < 300; ++row) {
    maze.grid.close({row, 200});
    paper.pixels[row * side + 200] = {0, 90, 0};
  }
  maze.picture = std::make_shared<Picture>(paper);
  return maze;
}

TEST(Reach, MatchesAPlainFloodUnderEachRule) {
  test::Random random{1};
  for (int round = 0; round < 120; ++round) {
    const Grid grid = test::any_grid(random);
    const Rules rules{round % 4 == 0 ? Moves::four : Moves::eight, static_cast<Corners>(round % 3)};
    std::vector<Cell> found{test::open_cell(random, grid)};
    Layer layer = reachable(grid, found[0], rules);
    Layer expected{grid};
    expected.add(found[0]);
    for (std::size_t i = 0; i < found.size(); ++i) {
      for (int move = 0; move < 8; ++move) {
        const Cell next = found[i] + offset(static_cast<Move>(move));
        if (!grid.is_open(next) || expected.has(next) ||
            !test::move_cost(grid, rules, found[i], next))
          continue;
        expected.add(next);
        found.push_back(next);
      }
    }
    ASSERT_TRUE(std::ranges::equal(layer.words(), expected.words()))
        << found[0] << test::draw(grid);
  }
}

TEST(Reach, StopsAtAGapTooNarrowForTheClearance) {
  const Grid grid{"...#...", ".......", "...#..."};
  EXPECT_TRUE(reachable(grid, {1, 0}, {}).has({1, 6}));
  const Maze maze{grid};
  const Answer answer{.start = {1, 0}, .goal = {1, 6}, .rules = {.clearance = 1}};
  const Layer layer = Scene{maze, &answer}.reach.value();
  EXPECT_TRUE(layer.has({1, 1}));
  EXPECT_FALSE(layer.has({1, 6}));
}

TEST(Png, EnlargesASmallMazeAndMarksItsPathAndEnds) {
  const Maze maze = maze_of({"...", "#.#"}, {0, 0}, {0, 2});
  const Decoded png{written(Form::png, maze, solve(maze))};
  EXPECT_EQ(png.size, (Cell{64, 96}));
  EXPECT_EQ(png.middle({0, 0}), of(colour::start));
  EXPECT_EQ(png.middle({0, 1}), line);
  EXPECT_EQ(png.middle({0, 2}), of(colour::goal));
  EXPECT_EQ(png.middle({1, 0}), wall);
  EXPECT_EQ(png.middle({1, 1}), white);
}

TEST(Png, ShadesWhatTheStartCanReachByTheAnswersRules) {
  const Maze maze = maze_of({"..#.#.", "..##.#", "##.###", "###.#."}, {0, 0}, {3, 5});
  const Decoded four{written(Form::png, maze, solve(maze))};
  EXPECT_EQ(four.middle({1, 1}), shade);
  EXPECT_EQ(four.middle({3, 3}), white);
  const Decoded squeezing{written(Form::png, maze, route(maze, {Moves::eight, Corners::squeeze}))};
  EXPECT_EQ(squeezing.middle({3, 3}), shade);
  EXPECT_EQ(squeezing.middle({0, 3}), white);
}

TEST(Png, ShadesNothingBeyondAGapThatIsTooNarrow) {
  const Maze maze = maze_of({"...#...", ".......", "...#..."}, {1, 0}, {1, 6});
  const Decoded png{written(Form::png, maze, route(maze, {.clearance = 1}))};
  EXPECT_EQ(png.middle({1, 1}), shade);
  EXPECT_EQ(png.middle({1, 5}), white);
}

TEST(Png, DrawsLegsInPlaceOfThePath) {
  const Maze maze = maze_of({5, 9}, {0, 0}, {4, 8});
  Answer answer = solve(maze);
  EXPECT_EQ(Decoded{written(Form::png, maze, answer)}.middle({0, 4}), line);
  answer.legs = Legs{{{0, 0}, {4, 8}}};
  const Decoded png{written(Form::png, maze, answer)};
  EXPECT_EQ(png.middle({2, 4}), line);
  EXPECT_EQ(png.middle({0, 4}), white);
  answer.legs = Legs{{{0, 0}, {5, 8}}};
  EXPECT_THROW(written(Form::png, maze, answer), Error);
}

TEST(Png, GivesRoomsThinWalls) {
  const Decoded png{written(Form::png, Maze{{"#####", "#.#.#", "#####"}, Maze::Kind::rooms})};
  EXPECT_EQ(png.size, (Cell{72, 136}));
  for (int x = 0; x < 136; ++x) EXPECT_EQ(png.at({36, x}) == white, x % 64 >= 8) << x;
}

TEST(Png, DarkensDearerTerrain) {
  Maze maze{Grid{1, 3}};
  maze.costs = Costs{1, 3, {0.5, 2, 8}};
  const Decoded png{written(Form::png, maze)};
  EXPECT_EQ(png.middle({0, 0}), white);
  EXPECT_NEAR(png.middle({0, 1})[0], (255 + colour::dearest_terrain.red) / 2.0, 1);
  EXPECT_EQ(png.middle({0, 2}), of(colour::dearest_terrain));
}

TEST(Png, KeepsAThickLineOnADrawingToItsSideOfAWall) {
  const Maze maze = drawing();
  Path path{maze.start()};
  path.extend(Move::down, 200);
  const Decoded png{written(Form::png, maze, Answer{path.start(), path.goal(), path})};
  EXPECT_EQ(png.size, (Cell{400, 400}));
  EXPECT_EQ(png.at({100, 198}), line);
  EXPECT_EQ(png.at({100, 199}), line);
  EXPECT_EQ(png.at({100, 200}), (Colour{0, 90, 0}));
  EXPECT_EQ(png.at({100, 201}), (Colour{250, 240, 200}));
}

TEST(Png, ShowsEveryCellOfALargeMazeUnderItsRings) {
  const Maze maze = generate_maze(20, 700, {.seed = 1});
  const Answer answer = solve(maze);
  const Decoded png{written(Form::png, maze, answer)};
  ASSERT_EQ(png.size, (Cell{41, 1401}));
  EXPECT_EQ(png.bits, 4);
  EXPECT_EQ(png.at(answer.start), of(colour::start));
  EXPECT_EQ(png.at(answer.goal), of(colour::goal));
  Layer path{maze.grid};
  for (const Cell cell : *answer.path) path.add(cell);
  int ringed = 0;
  for (Cell cell{1, 0}; cell.row < 40; ++cell.row) {
    for (cell.col = 0; cell.col < 1401; ++cell.col) {
      const Rgb ground = maze.grid.is_open(cell) ? colour::white : colour::slate;
      const Rgb ring =
          mix(ground, cell.col < 700 ? colour::start : colour::goal, colour::ring_tint);
      const bool in_ring = !path.has(cell) && png.at(cell) == of(ring);
      ringed += in_ring;
      ASSERT_TRUE(in_ring || png.at(cell) == (path.has(cell) ? line : of(ground))) << cell;
    }
  }
  EXPECT_GT(ringed, 500);
}

TEST(Png, WritesAHugeMazeInBitsThatReadBackWhateverTheThreads) {
  Maze maze{Grid{8300, 8300, Fill::walls}};
  for (int row = 0; row < 8300; ++row) maze.grid.open({row, row * 7 % 8298 + 1});
  const std::string png = written(Form::png, maze);
  EXPECT_EQ(png.at(24), 1);
  EXPECT_TRUE(parse(png, {.pixels = true}).grid == maze.grid);
  EXPECT_TRUE(tbb::task_arena{1}.execute([&] { return written(Form::png, maze); }) == png);
}

TEST(Png, OfAGeneratedMazeReadsBackWithItsEnds) {
  const Maze large = generate_maze(9, 400, {.seed = 2});
  const Maze same = parse(written(Form::png, large));
  EXPECT_TRUE(same.grid == large.grid);
  EXPECT_EQ(solve(same).path, solve(large).path);

  const Maze small = generate_maze(3, 4, {.seed = 2});
  std::vector<Cell> cells = solve(parse(written(Form::png, small))).path.value().cells();
  for (Cell& cell : cells) cell = {cell.row / 32, cell.col / 32};
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  EXPECT_EQ(cells, solve(small).path->cells());
}

TEST(Png, RefusesAMazeWithNoCells) { EXPECT_THROW(written(Form::png, Maze{Grid{}}), Error); }

TEST(HeatMap, DarkensSteadilyAndLeavesTheUnreachedWhite) {
  const Maze maze{Grid{"....................#."}};
  std::ostringstream out;
  write_heat_map(out, maze, distances(maze, std::array{Cell{0, 0}}));
  const Decoded png{out.str()};
  const auto lightness = [&](int col) {
    const Colour rgb = png.middle({0, col});
    return 2 * rgb[0] + 7 * rgb[1] + rgb[2];
  };
  EXPECT_EQ(png.middle({0, 0}), of(colour::start));
  for (int col = 2; col <= 20; ++col) EXPECT_LT(lightness(col), lightness(col - 1)) << col;
  EXPECT_EQ(png.middle({0, 21}), white);
}

TEST(Svg, BlocksCoverExactlyTheWalls) {
  test::Random random{2};
  const std::regex block{R"((?:m(-?\d+) (-?\d+))?h(\d+)v(\d+)h-\3z)"};
  for (int round = 0; round < 10; ++round) {
    const Maze maze{test::cluttered_grid(random, 8, 12, 0.1 * round)};
    const std::string svg = written(Form::svg, maze);
    Grid drawn{8, 12};
    Cell at;
    for (std::sregex_iterator next{svg.begin(), svg.end(), block}, end; next != end; ++next) {
      const auto number = [&](int group) { return std::stoi((*next)[group]); };
      if ((*next)[1].matched) at = at + Cell{number(2), number(1)};
      for (int i = 0; i < number(3) * number(4); ++i)
        drawn.close(at + Cell{i / number(3), i % number(3)});
    }
    EXPECT_EQ(test::draw(drawn), test::draw(maze.grid));
  }
}

TEST(Svg, DrawsAGeneratedMazeInThinLinesThatFitAPage) {
  const Maze maze = maze_of({"#.###", "#...#", "###.#"}, {0, 1}, {2, 3});
  const std::string svg = written(Form::svg, maze, solve(maze));
  EXPECT_NE(svg.find(R"(d="m0 0v2m2 -2h2v2m-4 0h2")"), std::string::npos) << svg;
  EXPECT_NE(svg.find(R"(d="m1 0v1h2v1")"), std::string::npos) << svg;
  EXPECT_NE(written(Form::svg, generate_maze(49, 49)).find(R"(width="180mm" height="180mm")"),
            std::string::npos);
}

TEST(Svg, EmbedsADrawingAndHoldsNoneOfTheUsersText) {
  Maze maze = drawing();
  maze.name = "<script>";
  const std::string svg = written(Form::svg, maze, solve(maze));
  EXPECT_NE(svg.find("data:image/png;base64,iVBORw0KGgo"), std::string::npos);
  EXPECT_EQ(svg.find("script"), std::string::npos);
}

}  // namespace
}  // namespace mazeway
