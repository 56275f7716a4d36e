// Drawn mazes. Each is drawn from a known grid, so the line must pass through known rooms.

#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>
#include <leptonica/allheaders.h>
#include <mazeway/find_path.hpp>
#include <mazeway/generate.hpp>
#include <mazeway/load.hpp>
#include <mazeway/route.hpp>
#include <mazeway/solve.hpp>

#include "sketch.hpp"
#include "support/files.hpp"
#include "support/grids.hpp"

namespace mazeway::test {
namespace {

constexpr Rgb red{220, 30, 30};
constexpr Rgb green{30, 180, 60};
constexpr Rgb blue{20, 40, 200};

/// A maze of nine rooms by nine, on a page.
struct Sheet {
  int corridor = 14;
  int wall = 2;
  int margin = 24;
  Grid grid = generate(9, 9, {.seed = 5});
  Cell start = entrance_of(grid);
  Cell goal = exit_of(grid);

  [[nodiscard]] int edge(int index) const {
    return margin + (index + 1) / 2 * wall + index / 2 * corridor;
  }
  [[nodiscard]] Cell corner(Cell cell) const { return {edge(cell.row), edge(cell.col)}; }
  [[nodiscard]] int side() const { return edge(grid.rows()) + margin; }

  void paint(Picture& picture, Cell cell, Rgb colour, int inset = 0) const {
    fill(picture, corner(cell) + Cell{inset, inset}, corner(cell + Cell{1, 1}) - Cell{inset, inset},
         colour);
  }

  [[nodiscard]] Picture draw(Rgb ink = black, Rgb paper = white) const {
    Picture picture = blank(side(), side(), paper);
    for (Cell cell; cell.row < grid.rows(); ++cell.row) {
      for (cell.col = 0; cell.col < grid.cols(); ++cell.col) {
        if (!grid.is_open(cell)) paint(picture, cell, ink);
      }
    }
    return picture;
  }

  /// Shuts the gaps, and moves the ends to the rooms behind them.
  void shut() {
    grid.close(start);
    grid.close(goal);
    ++start.row;
    --goal.row;
  }

  [[nodiscard]] std::vector<Cell> way() const {
    return find_path(grid, start, goal).value_or(Path{start}).cells();
  }
  /// A doorway halfway along the way.
  [[nodiscard]] Cell doorway() const {
    const std::vector<Cell> cells = way();
    return *std::find_if(cells.begin() + std::ssize(cells) / 2, cells.end(),
                         [](Cell cell) { return (cell.row + cell.col) % 2 == 1; });
  }

  /// The cells that a line of pixels passes through. The margin counts as the cell beside it.
  [[nodiscard]] std::vector<Cell> cells_under(const std::vector<Cell>& pixels) const {
    const auto index_of = [&](int pixel) {
      int index = 0;
      while (index + 1 < grid.rows() && edge(index + 1) <= pixel) ++index;
      return index;
    };
    std::vector<Cell> cells;
    for (const Cell pixel : pixels) {
      const Cell cell{index_of(pixel.row), index_of(pixel.col)};
      if (cells.empty() || cells.back() != cell) cells.push_back(cell);
    }
    return cells;
  }
};

std::vector<Cell> line_through(const std::string& file, const ReadOptions& options = {}) {
  const Answer answer = solve(parse(file, options));
  return answer.path ? answer.path->cells() : std::vector<Cell>{};
}

void expect_solved(const Sheet& sheet, const std::string& file, const ReadOptions& options = {}) {
  const std::vector<Cell> line = line_through(file, options);
  EXPECT_EQ(sheet.cells_under(line), sheet.way());
  // A scribble would be many times as long.
  EXPECT_LT(line.size(), sheet.way().size() * (sheet.corridor + sheet.wall) * 3 / 5 +
                             2 * static_cast<std::size_t>(sheet.margin));
}

void expect_solved(const Sheet& sheet, const Picture& picture, const ReadOptions& options = {}) {
  expect_solved(sheet, as_ppm(picture), options);
}

void expect_doubt(const Picture& picture, const std::string& words) {
  const std::string message = error_of([&] { line_through(as_ppm(picture)); });
  EXPECT_NE(message.find(words), std::string::npos) << message;
}

void add_frame(Picture& picture, int width, Rgb ink) {
  recolour(picture, [&](Cell cell, Rgb colour) {
    const bool rim = std::min(cell.row, cell.col) < width ||
                     std::max(cell.row, cell.col) >= picture.rows - width;
    return rim ? ink : colour;
  });
}

Rgb dimmed(Rgb colour, double light) {
  const auto dim = [&](int value) { return static_cast<std::uint8_t>(value * light); };
  return {dim(colour.red), dim(colour.green), dim(colour.blue)};
}

TEST(Drawing, WallsOfAnyWidthWithOrWithoutAMargin) {
  for (const int margin : {0, 1, 30}) {
    for (const Cell widths : {Cell{1, 1}, {2, 2}, {5, 1}, {20, 1}, {9, 9}, {5, 12}}) {
      SCOPED_TRACE(to_string(widths) + " in " + std::to_string(margin));
      const Sheet sheet{widths.row, widths.col, margin};
      expect_solved(sheet, sheet.draw());
      expect_solved(sheet, sheet.draw({60, 60, 60}, {235, 235, 235}));
    }
  }
}

TEST(Drawing, InksAndPapers) {
  const Sheet sheet;
  expect_solved(sheet, sheet.draw({250, 220, 0}));
  expect_solved(sheet, sheet.draw({205, 205, 205}));
  expect_solved(sheet, sheet.draw(blue, {250, 240, 90}));
  expect_solved(sheet, sheet.draw(white, black), {.invert = true});
  expect_solved(sheet, sheet.draw({90, 255, 90}, {10, 10, 60}), {.invert = true});
  expect_solved(sheet, as_file(sheet.draw(red), IFF_JFIF_JPEG));
}

TEST(Drawing, FaintWallsAreWallsButThePapersRulingIsNot) {
  const Sheet sheet;
  Picture faint = sheet.draw();
  recolour(faint, [&](Cell cell, Rgb colour) {
    const bool inner =
        std::abs(cell.row - sheet.side() / 2) < 60 && std::abs(cell.col - sheet.side() / 2) < 60;
    return inner && colour.red == 0 ? Rgb{200, 200, 200} : colour;
  });
  expect_solved(sheet, faint);
  Picture ruled = sheet.draw();
  recolour(ruled, [](Cell cell, Rgb colour) {
    return colour.red != 0 && (cell.row % 11 == 0 || cell.col % 11 == 0) ? Rgb{200, 215, 235}
                                                                         : colour;
  });
  expect_solved(sheet, ruled);
}

TEST(Drawing, ShadeAndGrain) {
  const Sheet sheet;
  Random random{2};
  Picture picture = sheet.draw({40, 40, 50}, {250, 245, 230});
  recolour(picture, [&](Cell cell, Rgb colour) {
    const double shadow = cell.col > cell.row + 30 ? 0.6 : 1;
    return dimmed(colour, shadow * (1 - 0.002 * cell.row - 0.01 * pick(random, 0, 5)));
  });
  expect_solved(sheet, picture);
}

TEST(Drawing, CracksAreNoDoors) {
  const Sheet sheet{.corridor = 20};
  Picture picture = sheet.draw({50, 50, 50});
  recolour(picture, [](Cell cell, Rgb colour) {
    return (cell.row + 2 * cell.col) % 61 < 3 ? white : colour;
  });
  expect_solved(sheet, picture);
}

TEST(Drawing, FramesAndCaptionsAreNotTheMaze) {
  const Sheet sheet;
  Picture picture = sheet.draw();
  for (int col = 10; col < 170; col += 6) fill(picture, {8, col}, {16, col + 3}, black);
  fill(picture, {18, 10}, {19, 170}, black);
  expect_solved(sheet, picture);
  add_frame(picture, 4, {70, 50, 30});
  expect_solved(sheet, picture);
}

TEST(Drawing, AMazeWithNoOuterWallKeepsOffTheMarginEvenInAFrame) {
  Sheet sheet{.corridor = 10, .wall = 10, .margin = 20};
  sheet.shut();
  for (const bool cut : {false, true}) {
    if (cut) sheet.grid.close(sheet.doorway());
    Picture picture = sheet.draw();
    sheet.paint(picture, sheet.start, green);
    sheet.paint(picture, sheet.goal, red);
    add_frame(picture, sheet.margin + sheet.wall, white);
    for (const int frame : {0, 3}) {
      add_frame(picture, frame, black);
      cut ? expect_doubt(picture, "round the outside") : expect_solved(sheet, picture);
    }
  }
}

TEST(Drawing, OnADarkGroundTheGapsAreNotches) {
  const Sheet sheet;
  Picture picture = sheet.draw();
  add_frame(picture, sheet.margin, {30, 30, 30});
  expect_solved(sheet, picture);
}

TEST(Drawing, ASlantingMazeLeaksNowhere) {
  const Sheet sheet{.corridor = 16, .margin = 50};
  const Picture upright = sheet.draw();
  const Cell middle{sheet.side() / 2, sheet.side() / 2};
  const auto source_of = [&](Cell cell) {
    const Cell away = cell - middle;
    return middle + Cell{static_cast<int>(std::lround(0.8 * away.row + 0.6 * away.col)),
                         static_cast<int>(std::lround(0.8 * away.col - 0.6 * away.row))};
  };
  Picture slanting = upright;
  recolour(slanting, [&](Cell cell, Rgb) {
    const Cell from = source_of(cell);
    const bool on_page =
        std::min(from.row, from.col) >= 0 && std::max(from.row, from.col) < sheet.side();
    return on_page ? upright.pixels[from.row * upright.cols + from.col] : white;
  });
  std::vector<Cell> line = line_through(as_ppm(slanting));
  std::ranges::transform(line, line.begin(), source_of);
  for (const Cell cell : sheet.cells_under(line)) EXPECT_TRUE(sheet.grid.is_open(cell)) << cell;
  EXPECT_GT(line.size(), sheet.way().size() * 8);
}

TEST(Drawing, MarksAreTheEnds) {
  Sheet sheet;
  sheet.shut();
  const auto marked = [&](Rgb ink, Rgb start, Rgb goal, int inset) {
    Picture picture = sheet.draw(ink);
    sheet.paint(picture, sheet.start, start, inset);
    sheet.paint(picture, sheet.goal, goal, inset);
    return picture;
  };
  expect_solved(sheet, marked(black, red, red, 3));
  expect_solved(sheet, marked(black, {255, 220, 0}, {255, 0, 255}, 0));
  std::swap(sheet.start, sheet.goal);
  expect_solved(sheet, marked(black, blue, red, 6));
  expect_solved(sheet, marked(blue, green, red, 2));
  expect_solved(sheet, as_file(marked(black, green, blue, 0), IFF_JFIF_JPEG));
}

TEST(Drawing, OneGapLeadsToAMarkOrTheRoomInTheMiddle) {
  Sheet sheet;
  sheet.grid.close(sheet.goal);
  expect_doubt(sheet.draw(), "only one gap");
  sheet.goal = {9, 9};
  Picture picture = sheet.draw();
  sheet.paint(picture, sheet.goal, red, 2);
  expect_solved(sheet, picture);
  picture = sheet.draw();
  fill(picture, sheet.corner({7, 7}), sheet.corner({12, 12}), white);
  EXPECT_EQ(sheet.cells_under({parse(as_ppm(picture)).goal()}), std::vector{sheet.goal});
}

TEST(Drawing, TheMiddleIsWhereMostOfTheMazeIs) {
  Sheet sheet;
  sheet.grid.close(sheet.goal);
  Picture picture = blank(sheet.side() + 100, sheet.side());
  std::ranges::copy(sheet.draw().pixels, picture.pixels.begin());
  fill(picture, sheet.corner({7, 7}), sheet.corner({12, 12}), white);
  fill(picture, sheet.corner({18, 8}), sheet.corner({18, 9}) + Cell{110, 0}, black);
  EXPECT_EQ(sheet.cells_under({parse(as_ppm(picture)).goal()}), (std::vector{Cell{9, 9}}));
}

TEST(Drawing, NoPathGoesRoundTheOutside) {
  Sheet sheet;
  sheet.grid.close(sheet.doorway());
  const ReadOptions in_the_margin{.from = Position{2, 30}, .to = {Position{190, 160}}};
  for (const Picture& picture : {sheet.draw(), sheet.draw(blue)}) {
    for (const ReadOptions& options : {ReadOptions{}, ReadOptions{.pixels = true}, in_the_margin}) {
      const Maze maze = parse(as_ppm(picture), options);
      EXPECT_FALSE(find_path(maze.grid, maze.start(), maze.goal()));
      EXPECT_NE(maze.picture, nullptr);
    }
  }
}

TEST(Drawing, EndsInTheMarginGoInByTheNearestGap) {
  const Sheet sheet;
  const ReadOptions options{.from = Position{2, 32}, .to = {Position{190, 160}}};
  expect_solved(sheet, sheet.draw(), options);
  EXPECT_EQ(line_through(as_ppm(sheet.draw()), options).at(0), (Cell{2, 32}));
  Picture captioned = sheet.draw({50, 50, 50});
  for (int col = 16; col < 56; col += 5) fill(captioned, {12, col}, {22, col + 3}, black);
  expect_solved(sheet, captioned, options);
  Picture with_arrow = sheet.draw();
  fill(with_arrow, {8, 31}, {29, 34}, black);
  expect_solved(sheet, with_arrow, options);
}

TEST(Drawing, ClearanceIsKeptFromTheWallsAndNotFromTheMargin) {
  const Sheet sheet;
  const ReadOptions in_the_margin{.from = Position{15, 60}, .to = {Position{180, 130}}};
  for (const ReadOptions& options : {ReadOptions{}, in_the_margin}) {
    const Maze maze = parse(as_ppm(sheet.draw()), options);
    EXPECT_TRUE(route(maze, {.clearance = 4}).found());
    EXPECT_NE(error_of([&] { (void)route(maze, {.clearance = 12}); }).find("too near a wall"),
              std::string::npos);
  }
}

TEST(Drawing, PixelsTurnsTheCentreLinesOff) {
  const std::string file = as_ppm(Sheet{}.draw());
  EXPECT_EQ(parse(file).kind, Maze::Kind::drawing);
  const Maze maze = parse(file, {.pixels = true});
  EXPECT_EQ(solve(maze).path, find_path(maze.grid, maze.start(), maze.goal()));
}

TEST(Drawing, AnOpenMapIsTakenAsItIs) {
  Random random{4};
  for (int round = 0; round < 20; ++round) {
    Picture picture = blank(120, 160);
    Grid grid{120, 160};
    for (int block = 0; block < 2 * round; ++block) {
      const Cell first{pick(random, 3, 100), pick(random, 3, 140)};
      fill(picture, first, first + Cell{pick(random, 2, 16), pick(random, 2, 16)}, black);
    }
    recolour(picture, [&](Cell cell, Rgb colour) {
      grid.set_open(cell, colour.red != 0);
      return colour;
    });
    EXPECT_EQ(parse(as_ppm(picture), {.from = Position{1, 1}, .to = {Position{118, 158}}}).grid,
              grid)
        << round;
  }
}

TEST(Drawing, WhatCannotBeToldIsAskedFor) {
  Sheet sheet;
  Picture faintly_blocked = sheet.draw();
  sheet.paint(faintly_blocked, sheet.doorway(), {170, 170, 170});
  expect_doubt(faintly_blocked, "faint line");
  sheet.shut();
  expect_doubt(sheet.draw(), "--from");
  Picture dark = sheet.draw(white, black);
  sheet.paint(dark, sheet.start, green, 3);
  sheet.paint(dark, sheet.goal, red, 3);
  expect_doubt(dark, "--invert");
  expect_solved(sheet, dark, {.invert = true});
  expect_doubt(blank(50, 50), "--from");
}

TEST(Drawing, GapsThatReachLittleOfTheMazeProveNothing) {
  Sheet sheet;
  const std::vector<Cell> way = sheet.way();
  sheet.grid.close(way[way.size() / 4]);
  sheet.grid.close(way[way.size() - 7]);
  expect_doubt(sheet.draw(), "cannot be made out");
}

TEST(Drawing, AThinStrokeIsAWallUnlessItMayBeHandwriting) {
  const Sheet sheet{.corridor = 20, .wall = 12};
  const Cell door = sheet.doorway();
  const Cell across = door.row % 2 == 0 ? Cell{1, sheet.corridor} : Cell{sheet.corridor, 1};
  Picture picture = sheet.draw();
  fill(picture, sheet.corner(door), sheet.corner(door) + across, black);
  EXPECT_TRUE(line_through(as_ppm(picture)).empty());
  fill(picture, sheet.corner(door), sheet.corner(door) + across, {90, 90, 90});
  expect_doubt(picture, "cannot be made out");
}

TEST(Drawing, MarksInADarkBandAskForInvert) {
  Picture picture = blank(200, 200);
  add_frame(picture, 3, black);
  for (int col = 12; col < 190; col += 10) fill(picture, {10, col}, {190, col + 2}, black);
  fill(picture, {10, 90}, {190, 106}, black);
  fill(picture, {10, 90}, {26, 106}, green);
  fill(picture, {174, 90}, {190, 106}, red);
  expect_doubt(picture, "--invert");
}

TEST(DrawingCorpus, AGameMapSavedAsAPictureIsTakenAsItIs) {
  SKIP_WITHOUT_CORPUS();
  for (const auto& entry : std::filesystem::recursive_directory_iterator{corpus() / "movingai"}) {
    if (entry.path().extension() != ".map") continue;
    const Grid grid = load(entry.path()).grid;
    if (grid.rows() > 512) continue;
    EXPECT_TRUE(parse(as_ppm(picture_of(grid))).grid == grid) << entry.path();
  }
}

TEST(DrawingCorpus, EndsAndLengthsAreAsSeen) {
  SKIP_WITHOUT_CORPUS();
  struct Seen {
    const char* file;
    Cell start;
    Cell goal;
    double steps;
  };
  // Model-labelled from the solved pictures at full size.
  const std::vector<Seen> drawings{{"course.gif", {0, 152}, {321, 168}, 850},
                                   {"cv_test2.jpg", {201, 0}, {201, 565}, 2270},
                                   {"drawn.jpg", {28, 37}, {244, 318}, 1700},
                                   {"ds_a.png", {10, 380}, {299, 366}, 815},
                                   {"ds_h.png", {3, 269}, {232, 269}, 2770},
                                   {"hex.png", {34, 479}, {1009, 479}, 8520},
                                   {"issue7_801600.jpg", {984, 384}, {30, 398}, 4540},
                                   {"mazegen_20x20.png", {0, 152}, {321, 168}, 1620},
                                   {"qerkux.jpg", {4, 4}, {94, 4}, 310},
                                   {"redblue_1.png", {417, 22}, {418, 243}, 1360},
                                   {"redblue_3.png", {706, 446}, {7, 467}, 14070},
                                   {"redblue_unsolvable.bmp", {87, 208}, {273, 195}, 0},
                                   {"tiny.gif", {16, 1}, {20, 21}, 108}};
  for (const Seen& seen : drawings) {
    SCOPED_TRACE(seen.file);
    const Answer answer = solve(load(corpus() / "drawings" / seen.file));
    for (const Cell off : {answer.start - seen.start, answer.goal - seen.goal})
      EXPECT_LE(std::hypot(off.row, off.col), 4);
    EXPECT_NEAR(answer.path ? answer.path->length() : 0, seen.steps, seen.steps / 50);
  }
  EXPECT_FALSE(load(corpus() / "drawings/angled.png").has_start());
}

}  // namespace
}  // namespace mazeway::test
