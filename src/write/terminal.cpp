// The maze as a person sees it. Arrows show the path's direction, with or without colour.

#include <array>
#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "maze/spelling.hpp"
#include "write/writers.hpp"

namespace mazeway {
namespace {

constexpr int most_rows = 300;

/// What a cell shows. The first eight are arrows, in the order of `Move`.
enum class Sight : std::uint8_t { start = 8, goal, stop, floor, wall };

constexpr std::array<std::string_view, 11> glyphs{"↑", "→", "↓", "←", "↗", "↘",
                                                  "↙", "↖", "S", "G", "o"};

/// Blue, orange and yellow, which colour-blind readers can tell apart, on a ground of their own.
std::string_view colour_of(Sight sight) {
  switch (sight) {
    case Sight::start: return "\033[0;1;97;48;5;25m";
    case Sight::goal: return "\033[0;1;97;48;5;166m";
    case Sight::floor:
    case Sight::wall: return "\033[0m";
    default: return "\033[0;30;48;5;221m";
  }
}

std::vector<Sight> sights_of(const Maze& maze, const Answer& answer) {
  const Grid& grid = maze.grid;
  std::vector<Sight> sights(grid.size());
  const auto show = [&](Cell cell, Sight sight) {
    if (grid.contains(cell))
      sights[static_cast<std::size_t>(cell.row) * grid.cols() + cell.col] = sight;
  };
  for (Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < grid.cols(); ++cell.col)
      show(cell, grid.is_open(cell) ? Sight::floor : Sight::wall);
  }
  if (answer.path) {
    Cell cell = answer.path->start();
    for (const Run run : answer.path->runs()) {
      for (int step = 0; step < run.length(); ++step, cell = cell + offset(run.move()))
        show(cell, static_cast<Sight>(run.move()));
    }
    show(cell, Sight::stop);
  }
  if (maze.has_goals()) {
    for (const Cell goal : maze.goals()) show(goal, Sight::goal);
  }
  show(answer.goal, Sight::goal);
  show(answer.start, Sight::start);
  return sights;
}

/// How wide the cells of even and of odd columns are drawn.
struct Widths {
  int even;
  int odd;

  [[nodiscard]] int of(int col) const { return col % 2 == 0 ? even : odd; }
  [[nodiscard]] std::int64_t total(int cols) const {
    return std::int64_t{even} * ((cols + 1) / 2) + std::int64_t{odd} * (cols / 2);
  }
};

/// What the open cells of a row show: their own symbols, where those stand for a cost other than 1.
std::string floors_of(const Maze& maze, int row) {
  std::string floors(maze.grid.cols(), ' ');
  if (!maze.costs || !maze.spelling || maze.spelling->grid.rows() != maze.grid.rows())
    return floors;
  const Spelling& spelling = *maze.spelling;
  std::size_t index = 0;
  int col = 0;
  spelling.layout.for_each_value(
      spelling.lines[spelling.ruler.line(row)], [&](std::string_view value) {
        if (col == maze.grid.cols() || index++ != spelling.ruler.value(col)) return;
        if (value.size() == 1 && (*maze.costs)[Cell{row, col}] != 1) floors[col] = value[0];
        ++col;
      });
  return floors;
}

std::string_view wall_glyph(Cell cell, bool rooms, bool colour) {
  if (!rooms) return colour ? "█" : "#";
  constexpr std::array<std::string_view, 4> by_parity{"+", "-", "|", "#"};
  return by_parity[cell.row % 2 * 2 + cell.col % 2];
}

}  // namespace

void write_terminal(std::ostream& out, const Maze& maze, const Answer& answer, Terminal terminal) {
  const Grid& grid = maze.grid;
  if (maze.kind == Maze::Kind::drawing || grid.rows() > most_rows || grid.cols() > terminal.columns)
    return;
  const bool rooms = maze.kind == Maze::Kind::rooms;
  // A character is twice as high as it is wide, so where there is room a cell takes two.
  Widths widths = rooms ? Widths{1, 3} : terminal.colour ? Widths{2, 2} : Widths{1, 1};
  if (widths.total(grid.cols()) > terminal.columns) widths = {1, 1};

  const std::vector<Sight> sights = sights_of(maze, answer);
  const std::string_view no_colour = colour_of(Sight::floor);
  std::string text;
  auto sight = sights.begin();
  for (Cell cell; cell.row < grid.rows(); ++cell.row) {
    const std::string floors = floors_of(maze, cell.row);
    std::string_view colour = no_colour;
    for (cell.col = 0; cell.col < grid.cols(); ++cell.col, ++sight) {
      if (terminal.colour && colour_of(*sight) != colour) text += colour = colour_of(*sight);
      const int width = widths.of(cell.col);
      for (int i = 0; i < width; ++i) {
        if (*sight == Sight::wall) {
          text += wall_glyph(cell, rooms, terminal.colour);
        } else if (*sight == Sight::floor) {
          text += i == (width - 1) / 2 ? floors[cell.col] : ' ';
        } else {
          text += i == (width - 1) / 2 ? glyphs[static_cast<std::size_t>(*sight)] : " ";
        }
      }
    }
    if (colour != no_colour) text += no_colour;
    text += '\n';
  }
  out << text;
}

}  // namespace mazeway
