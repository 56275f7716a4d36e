// Picture files: every type decodes, a damaged one is refused, and a pixel can be a cell.

#include <array>
#include <fstream>
#include <sstream>

#include <gtest/gtest.h>
#include <leptonica/allheaders.h>
#include <libdeflate.h>
#include <png.h>
#include <mazeway/generate.hpp>
#include <mazeway/load.hpp>
#include <mazeway/solve.hpp>

#include "read/gaps.hpp"
#include "read/picture/decode.hpp"
#include "sketch.hpp"
#include "support/files.hpp"
#include "support/grids.hpp"

namespace mazeway::test {
namespace {

using namespace std::string_literals;

constexpr std::array leptonica_formats{IFF_PNG,  IFF_JFIF_JPEG, IFF_GIF,  IFF_BMP,
                                       IFF_TIFF, IFF_TIFF_ZIP,  IFF_WEBP, IFF_PNM};

void expect_refusal(const std::string& bytes, const std::string& cause) {
  testing::internal::CaptureStderr();
  const std::string message = error_of([&] { parse(bytes, {.format = "picture"}, "it"); });
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  EXPECT_TRUE(message.starts_with("it: ")) << message;
  EXPECT_NE(message.find(cause), std::string::npos) << message;
}

std::vector<int> greys_of(const std::string& bytes) {
  std::vector<int> greys;
  for (const Rgb pixel : decode(bytes).picture.pixels) greys.push_back(grey_of(pixel));
  return greys;
}

std::string bmp(int cols, int rows, int depth, int packing, const std::string& extra,
                const std::string& raster) {
  return "BM" + std::string(8, '\0') + bytes_of(54 + extra.size(), 4) + bytes_of(40, 4) +
         bytes_of(cols, 4) + bytes_of(rows, 4) + bytes_of(1, 2) + bytes_of(depth, 2) +
         bytes_of(packing, 4) + std::string(20, '\0') + extra + raster;
}

std::string png_chunk(const std::string& body) {
  const auto big_endian = [](std::uint32_t value) { return bytes_of(__builtin_bswap32(value), 4); };
  return big_endian(body.size() - 4) + body +
         big_endian(libdeflate_crc32(0, body.data(), body.size()));
}

std::string exif(int orientation) {
  return "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s + bytes_of(orientation, 4) +
         bytes_of(0, 4);
}

TEST(Png, BlackAndWhiteOfEveryFormGoesStraightToTheGrid) {
  Random random{1};
  const std::vector<std::pair<int, std::vector<int>>> forms{{PNG_COLOR_TYPE_GRAY, {1, 2, 4, 8, 16}},
                                                            {PNG_COLOR_TYPE_PALETTE, {1, 2, 4, 8}},
                                                            {PNG_COLOR_TYPE_GRAY_ALPHA, {8, 16}},
                                                            {PNG_COLOR_TYPE_RGB, {8, 16}},
                                                            {PNG_COLOR_TYPE_RGB_ALPHA, {8, 16}}};
  for (const auto& [type, depths] : forms) {
    for (const int depth : depths) {
      for (const int cols : {1, 3, 63, 64, 65, 130}) {
        const Grid grid = cluttered_grid(random, pick(random, 1, 11), cols, 0.5);
        for (const bool interlaced : {false, true}) {
          const std::string file = as_png(grid, {type, depth, interlaced});
          EXPECT_EQ(decode_black_and_white_png(file), grid) << type << ' ' << depth;
          EXPECT_EQ(channels_of(decode(file).picture), channels_of(picture_of(grid)));
        }
      }
    }
  }
}

TEST(Png, OneGreyPixelMakesItAPicture) {
  Picture picture = picture_of(generate(5, 40));
  picture.pixels.back() = {0, 0, 1};
  EXPECT_FALSE(decode_black_and_white_png(as_file(picture, IFF_PNG)));
  EXPECT_NE(parse(as_file(picture, IFF_PNG)).picture, nullptr);
}

TEST(Pictures, APixelACellReadsAlikeInEveryLosslessType) {
  const Grid grid = generate(9, 40, {.seed = 3, .loops = 0.2});
  for (const int format : {IFF_PNG, IFF_GIF, IFF_BMP, IFF_TIFF_ZIP, IFF_PNM}) {
    const Maze maze = parse(as_file(picture_of(grid), format));
    EXPECT_EQ(maze.grid, grid) << format;
    EXPECT_EQ(maze.kind, Maze::Kind::pixels);
    EXPECT_EQ(maze.picture, nullptr);
    EXPECT_EQ(maze.start(), entrance_of(grid));
    EXPECT_EQ(maze.goal(), exit_of(grid));
  }
  EXPECT_EQ(parse(as_file(picture_of(grid), IFF_JFIF_JPEG)).grid, grid);
}

TEST(Pictures, OneCutOffAnywhereIsRefusedInSilence) {
  Picture picture = picture_of(generate(8, 8));
  fill(picture, {1, 1}, {2, 2}, {255, 0, 0});
  for (const int format : leptonica_formats) {
    const std::string file = as_file(picture, format);
    ASSERT_EQ(decode(file).picture.cols, 17) << format;
    for (std::size_t size = 18; size < file.size(); size += file.size() - size < 40 ? 1 : 13) {
      SCOPED_TRACE(testing::Message() << format << " at " << size << " of " << file.size());
      expect_refusal(file.substr(0, size), "cut off");
    }
  }
}

TEST(Pictures, AJpegWithAHoleIsRefusedInSilence) {
  std::string file = as_file(picture_of(generate(30, 30)), IFF_JFIF_JPEG);
  expect_refusal(file.erase(file.size() / 2, file.size() / 4), "damaged");
}

TEST(Pictures, AHugeClaimedSizeIsRefused) {
  const std::string png = as_png(Grid{1, 1}, {PNG_COLOR_TYPE_GRAY, 1});
  const auto png_of_side = [&](const std::string& side) {
    return png.substr(0, 8) + png_chunk("IHDR" + side + side + png.substr(24, 5)) + png.substr(33);
  };
  expect_refusal(png_of_side("\x7F\0\0\0"s), "limit");
  expect_refusal(png_of_side("\0\0\xF0\0"s), "cut off");
  expect_refusal("P5 60000 60000 255\n", "limit");
  expect_refusal("P5 4294967295 4294967295 255\n", "limit");
  expect_refusal("P5 10000 10000 255\n", "cut off");
  expect_refusal(bmp(60000, 60000, 8, 1, "", "\0\1"s), "limit");
  expect_refusal("GIF89a\1\0\1\0\0\0\0,\0\0\0\0\xFF\xFF\xFF\xFF\0\2\0;"s, "limit");
  std::string jpeg = as_file(blank(8, 8), IFF_JFIF_JPEG);
  expect_refusal(jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "\xF0\0\xF0\0"s), "limit");
  expect_refusal("prose", "is not a PNG");
}

TEST(Pnm, EveryVariantAndMaximum) {
  const std::vector<int> bits{0, 255, 0, 255, 255, 0};
  EXPECT_EQ(greys_of("P1\n# made by hand\n3 2\n101\n0 0 1"), bits);
  EXPECT_EQ(greys_of("P4 3 2\n\xA0\x20"), bits);
  EXPECT_EQ(greys_of("P2 3 1 100 0 40 100"), (std::vector{0, 102, 255}));
  EXPECT_EQ(greys_of("P5 3 1 100\n\0\x28\x64"s), (std::vector{0, 102, 255}));
  EXPECT_EQ(greys_of("P5 2 1 65535\n\x80\x80\xFF\xFF"), (std::vector{128, 255}));
  EXPECT_EQ(channels_of(decode("P3 1 1 255 1 2 3").picture), (std::vector{1, 2, 3}));
  EXPECT_EQ(type_of("P..%\n"), FileType::unknown);
}

TEST(Bmp, RunsAndBitFields) {
  const std::string palette = "\0\0\0\0\x80\x80\x80\0\xFF\xFF\xFF\0"s;
  const std::vector<int> expected{0, 128, 255, 255, 255, 255};
  EXPECT_EQ(greys_of(bmp(3, 2, 8, 1, palette, "\3\2\0\0\0\3\0\1\2\0\0\1"s)), expected);
  EXPECT_EQ(greys_of(bmp(3, 2, 4, 2, palette, "\3\x22\0\0\0\3\x01\x20\0\1"s)), expected);
  EXPECT_EQ(greys_of(bmp(3, -2, 4, 0, palette, "\x01\x20\0\0\x22\x20\0\0"s)), expected);
  const std::string masks = bytes_of(0xF800, 4) + bytes_of(0x7E0, 4) + bytes_of(0x1F, 4);
  EXPECT_EQ(channels_of(decode(bmp(2, 1, 16, 3, masks, "\0\xF8\xFF\x07"s)).picture),
            (std::vector{255, 0, 0, 0, 255, 255}));
}

TEST(Gif, TheTransparentIndexIsPaper) {
  const std::string head = "GIF89a\1\0\1\0\x80\0\0\0\0\0\0\0\0"s;
  const std::string frame = ",\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;"s;
  EXPECT_EQ(greys_of(head + frame), std::vector{0});
  EXPECT_EQ(greys_of(head + "!\xF9\4\1\0\0\0\0"s + frame), std::vector{255});
}

TEST(Orientation, EachOfTheEightIsTurnedUpright) {
  const std::string png = as_file(decode("P2 3 2 255 1 2 3 4 5 6").picture, IFF_PNG);
  const std::vector<std::vector<int>> upright{
      {1, 2, 3, 4, 5, 6}, {3, 2, 1, 6, 5, 4}, {6, 5, 4, 3, 2, 1}, {4, 5, 6, 1, 2, 3},
      {1, 4, 2, 5, 3, 6}, {4, 1, 5, 2, 6, 3}, {6, 3, 5, 2, 4, 1}, {3, 6, 2, 5, 1, 4}};
  for (int tag = 1; tag <= 8; ++tag) {
    const std::string file = png.substr(0, 33) + png_chunk("eXIf" + exif(tag)) + png.substr(33);
    EXPECT_EQ(greys_of(file), upright[tag - 1]) << tag;
    EXPECT_EQ(decode(file).picture.rows, tag > 4 ? 3 : 2);
  }
  std::string jpeg = as_file(blank(8, 16), IFF_JFIF_JPEG);
  EXPECT_EQ(decode(jpeg.insert(2, "\xFF\xE1\0\x22"s + "Exif\0\0"s + exif(6))).picture.rows, 16);
}

TEST(Pictures, GreysAreCostsAndBlackIsAWall) {
  const Maze maze = parse("P2 3 1 255 0 7 255", {.costs = true});
  EXPECT_EQ(maze.grid, (Grid{"#.."}));
  const Costs costs = maze.costs.value_or(Costs{1, 1});
  EXPECT_EQ(std::vector(costs.values().begin(), costs.values().end()),
            (std::vector<double>{1, 7, 255}));
}

std::vector<Cell> gaps_of(const Grid& grid, int stride = 1) {
  std::vector<Cell> ends;
  for (const Gap& gap : find_gaps(grid, stride)) ends.push_back(gap.end);
  return ends;
}

TEST(Gaps, AreTheOpenRunsOfWalledSides) {
  EXPECT_EQ(gaps_of({"#...####", "#.......", "########"}), (std::vector<Cell>{{0, 2}, {1, 7}}));
  EXPECT_EQ(gaps_of({"..###", "....#", "#...#", "#####"}), (std::vector<Cell>{{0, 0}}));
  EXPECT_EQ(gaps_of({".####", "#...#", "#...#", "#####"}), std::vector<Cell>{});
  EXPECT_EQ(gaps_of({"#.###", "#...#", "#...#"}), (std::vector<Cell>{{0, 1}}));
  EXPECT_EQ(gaps_of({"#####", "....#", "###.#"}, 2), (std::vector<Cell>{{1, 1}, {1, 3}}));
}

TEST(Gaps, SupplyTheEndsThatAreMissing) {
  const auto ends = [](std::optional<Cell> mark, const ReadOptions& options) {
    Maze maze{Grid{"#.###", "#...#", "###.#"}};
    if (mark) maze.set_start(*mark);
    take_ends_from_gaps(maze, options, "it");
    return maze;
  };
  EXPECT_EQ(ends({}, {}).start(), (Cell{0, 1}));
  EXPECT_EQ(ends(Cell{2, 3}, {}).goal(), (Cell{0, 1}));
  EXPECT_EQ(ends({}, {.from = Position{2, 3}}).goal(), (Cell{0, 1}));
  EXPECT_EQ(ends({}, {.from = Position{1, 2}}).goal(), (Cell{2, 3}));
  EXPECT_NE(error_of([&] { (void)ends(Cell{1, 2}, {}).goal(); }).find("--to"), std::string::npos);
}

TEST(PictureCorpus, PixelMazesHaveTheirListedAnswers) {
  SKIP_WITHOUT_CORPUS();
  std::ifstream answers{corpus() / "answers.tsv"};
  int count = 0;
  for (std::string line; std::getline(answers, line);) {
    if (!line.starts_with("pixels/")) continue;
    std::string file;
    std::string outcome;
    std::size_t steps = 0;
    std::istringstream{line} >> file >> outcome >> steps;
    EXPECT_EQ(solve(load(corpus() / file)).path.value_or(Path{{}}).steps(), steps) << file;
    ++count;
  }
  EXPECT_GT(count, 0);
}

TEST(PictureCorpus, PngSuiteDecodesAndHoldsNoMaze) {
  SKIP_WITHOUT_CORPUS();
  for (const auto& entry : std::filesystem::directory_iterator{corpus() / "pngsuite"}) {
    std::string name = entry.path().filename();
    const Maze maze = load(entry.path());
    EXPECT_FALSE(maze.has_start() && maze.has_goals()) << name;
    if (!name.starts_with("basi")) continue;
    const std::string plain = contents(entry.path().parent_path() / name.replace(3, 1, "n"));
    EXPECT_EQ(channels_of(decode(contents(entry.path())).picture),
              channels_of(decode(plain).picture))
        << name;
  }
}

}  // namespace
}  // namespace mazeway::test
