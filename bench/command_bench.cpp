// Times the whole command, from starting the process to its exit.
//
//   command_bench         a 4001² PNG beside libpng alone, and a small maze beside an empty program
//   command_bench huge    40,001² cells beside 4001², with peak memory; takes a minute

#include <fcntl.h>
#include <png.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "support/measure.hpp"

namespace {

namespace fs = std::filesystem;
using namespace mazeway::bench;

/// Runs a program with its output discarded, and returns its peak memory in MiB.
double run(std::vector<std::string> words) {
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  posix_spawn_file_actions_t silence;
  posix_spawn_file_actions_init(&silence);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&silence, stream, "/dev/null", O_WRONLY, 0);
  }
  pid_t child = 0;
  int status = posix_spawnp(&child, argv[0], &silence, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&silence);
  rusage usage{};
  if (status == 0) wait4(child, &status, 0, &usage);
  if (status != 0) throw std::runtime_error(fmt::format("failed: {}", fmt::join(words, " ")));
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// A PNG's rows as it stores them, with no conversion.
struct Raster {
  png_uint_32 cols = 0;
  png_uint_32 rows = 0;
  int depth = 0;
  int type = 0;
  std::vector<png_color> palette;
  std::vector<png_byte> bytes;
};

Raster decode(const std::string& name) {
  const File file{std::fopen(name.c_str(), "rb"), std::fclose};
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_init_io(png, file.get());
  png_read_info(png, info);
  Raster raster;
  png_get_IHDR(png, info, &raster.cols, &raster.rows, &raster.depth, &raster.type, nullptr, nullptr,
               nullptr);
  png_colorp palette = nullptr;
  int colours = 0;
  png_get_PLTE(png, info, &palette, &colours);
  raster.palette.assign(palette, palette + colours);
  const std::size_t stride = png_get_rowbytes(png, info);
  raster.bytes.resize(stride * raster.rows);
  for (std::size_t at = 0; at < raster.bytes.size(); at += stride) {
    png_read_row(png, &raster.bytes[at], nullptr);
  }
  png_destroy_read_struct(&png, &info, nullptr);
  return raster;
}

/// At libpng's fastest: level 1 and no filter.
void encode(const std::string& name, const Raster& raster) {
  const File file{std::fopen(name.c_str(), "wb"), std::fclose};
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_init_io(png, file.get());
  png_set_compression_level(png, 1);
  png_set_filter(png, 0, PNG_FILTER_NONE);
  png_set_check_for_invalid_index(png, -1);
  png_set_IHDR(png, info, raster.cols, raster.rows, raster.depth, raster.type, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_PLTE(png, info, raster.palette.data(), static_cast<int>(raster.palette.size()));
  png_write_info(png, info);
  for (std::size_t at = 0; at < raster.bytes.size(); at += raster.bytes.size() / raster.rows) {
    png_write_row(png, &raster.bytes[at]);
  }
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
}

double generate(int rooms, const std::string& file, const char* loops = "0") {
  return run({MAZEWAY_PROGRAM, "generate", fmt::format("{0}x{0}", rooms), "--seed", "1", "--loops",
              loops, "-o", file});
}

void beside_libpng() {
  print_head(
      "Solving 4001² cells from PNG to PNG, beside libpng decoding and encoding the same "
      "two pictures at level 1 (ms)",
      {"Maze", "libpng", "Mazeway, 1 thread", "Ratio", "Mazeway", "Ratio"});
  const auto compare = [](const std::string& title, const std::string& maze) {
    const auto solve = [&] { run({MAZEWAY_PROGRAM, "solve", maze, "-o", "solved.png"}); };
    solve();
    const Raster solved = decode("solved.png");
    const std::vector<double> seconds =
        race({[&] {
                decode(maze);
                encode("copy.png", solved);
              },
              [&] {
                run({MAZEWAY_PROGRAM, "solve", maze, "-o", "solved.png", "--threads", "1"});
              },
              solve});
    print_row({title, figure(seconds[0] * 1e3), figure(seconds[1] * 1e3),
               figure(seconds[1] / seconds[0]), figure(seconds[2] * 1e3),
               figure(seconds[2] / seconds[0])});
  };
  generate(2000, "maze.png");
  compare("perfect", "maze.png");
  generate(2000, "maze.png", "0.1");
  compare("with loops", "maze.png");
  if (const char* corpus = std::getenv("MAZEWAY_CORPUS")) {
    compare("perfect4k.png", fs::path{corpus} / "pixels/perfect4k.png");
  }
}

void beside_an_empty_program() {
  generate(10, "maze.txt");
  print_head("Solving a small text maze (ms)",
             {"Empty C++ program", "Its time", "Mazeway", "Ratio"});
  for (const std::string include : {"", "#include <iostream>"}) {
    std::fputs((include + "\nint main() {}\n").c_str(),
               File{std::fopen("empty.cpp", "w"), std::fclose}.get());
    run({"c++", "-O2", "empty.cpp", "-o", "empty"});
    const auto empty = [] { run({"./empty"}); };
    const auto solve = [] { run({MAZEWAY_PROGRAM, "solve", "maze.txt"}); };
    const std::vector<double> seconds = race({empty, solve}, 100);
    print_row({include.empty() ? "bare" : "with the C++ library", figure(seconds[0] * 1e3),
               figure(seconds[1] * 1e3), figure(seconds[1] / seconds[0])});
  }
}

void at_scale() {
  print_head("Generating a PNG, and solving it from PNG to PNG",
             {"Cells", "Generate, s", "MiB", "Solve, s", "MiB", "Solve, ns a cell"});
  for (const int rooms : {2000, 20'000}) {
    std::array<double, 2> peak{};
    const std::vector<double> seconds =
        race({[&] { peak[0] = generate(rooms, "maze.png"); },
              [&] {
                peak[1] = run({MAZEWAY_PROGRAM, "solve", "maze.png", "-o", "solved.png"});
              }},
             rooms == 2000 ? 3 : 1);
    const double side = 2.0 * rooms + 1;
    print_row({fmt::format("{}²", side), figure(seconds[0]), figure(peak[0]), figure(seconds[1]),
               figure(peak[1]), figure(seconds[1] * 1e9 / (side * side))});
  }
}

}  // namespace

int main(int argc, char** /*argv*/) {
  const fs::path folder = fs::temp_directory_path() / fmt::format("mazeway-bench-{}", getpid());
  int status = 0;
  try {
    create_directory(folder);
    current_path(folder);
    if (argc > 1) {
      at_scale();
    } else {
      beside_libpng();
      beside_an_empty_program();
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    status = 1;
  }
  std::error_code ignored;
  remove_all(folder, ignored);
  return status;
}
