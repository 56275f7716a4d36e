// Reading and writing typed mazes in memory, in each spelling, from tiny to large.

#include <algorithm>
#include <ostream>
#include <random>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>
#include <mazeway/load.hpp>
#include <mazeway/save.hpp>
#include <mazeway/solve.hpp>

#include "support/measure.hpp"

namespace {

using namespace mazeway;

class Discard : public std::streambuf {
  std::streamsize xsputn(const char*, std::streamsize count) override { return count; }
};

/// A perfect maze in which each room opens up or to the left.
Maze make_maze(int side, Maze::Kind kind) {
  std::mt19937 random{1};
  Maze maze{Grid{side, side, Fill::walls}, kind};
  for (int row = 1; row < side; row += 2) {
    for (int col = 1; col < side; col += 2) {
      maze.grid.open({row, col});
      const bool up = col == 1 || (row > 1 && random() % 2 == 0);
      maze.grid.open(up ? Cell{row - 1, col} : Cell{row, col - 1});
    }
  }
  maze.grid.open({side - 1, side - 2});
  return maze;
}

struct Style {
  std::string_view name, wall, floor, separator;
  std::string_view before_row{}, after_row = "\n", before{}, after{};
};

std::string spell(const Grid& grid, const Style& style) {
  std::string text{style.before};
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) {
      text += col == 0 ? style.before_row : style.separator;
      text += grid.is_open({row, col}) ? style.floor : style.wall;
    }
    text += style.after_row;
  }
  return text += style.after;
}

void measure(std::string_view name, int side, const std::string& text) {
  const int times = std::max(1, 200'000 / (side * side));
  const Maze maze = parse(text);
  const Answer answer = solve(maze);
  Discard discard;
  std::ostream out{&discard};
  constexpr int rounds = 3;
  std::vector<std::string> copies(static_cast<std::size_t>(rounds) * times, text);
  auto copy = copies.begin();
  const auto read = [&] {
    for (int i = 0; i < times; ++i) parse(std::move(*copy++));
  };
  const auto answer_in_kind = [&] {
    for (int i = 0; i < times; ++i) write(out, Form::text, maze, &answer);
  };
  const std::vector<double> seconds = bench::race({read, answer_in_kind}, rounds);
  const double megabytes = static_cast<double>(text.size()) * times / 1e6;
  bench::print_row({std::string{name}, fmt::format("{}²", side),
                    bench::figure(seconds[0] / times * 1e6), bench::figure(megabytes / seconds[0]),
                    bench::figure(megabytes / seconds[1])});
}

}  // namespace

int main() {
  bench::print_head("Typed mazes",
                    {"Spelling", "Cells", "Read, µs", "Read, MB/s", "Write with the path, MB/s"});
  for (const int side : {11, 301, 2001}) {
    const Maze maze = make_maze(side, Maze::Kind::cells);
    for (const Style& style : {Style{"`#` text", "#", " ", ""}, Style{"blocks", "█", " ", ""},
                               Style{"CSV", "1", "0", ","}, Style{"spaced", "1", "0", " "},
                               Style{"nested list", "1", "0", ", ", "[", "],\n", "[", "]"}}) {
      measure(style.name, side, spell(maze.grid, style));
    }
    std::ostringstream walls;
    write(walls, Form::text, make_maze(side, Maze::Kind::rooms));
    measure("`+---+`", side, walls.str());
  }
}
