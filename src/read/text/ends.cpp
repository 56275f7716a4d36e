#include "read/text/ends.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "read/gaps.hpp"
#include "read/text/micromouse.hpp"
#include "read/text/outside.hpp"

namespace mazeway::text {
namespace {

/// How messages speak of an end.
struct Role {
  std::string_view name;
  std::string_view option;
  std::string_view mark_option;
};

constexpr Role start_role{"start", "--from", "--start-mark"};
constexpr Role goal_role{"goal", "--to", "--goal-mark"};

/// The cells that are marked as one end, or why they cannot be told.
struct Marked {
  std::vector<Cell> cells;
  std::optional<Error> doubt;
};

Error doubled(const Sheet& sheet, Role role, Cell first, Cell second) {
  const Place earlier = sheet.place(first);
  return {sheet.place(second),
          fmt::format(
              "a second {} {} (the first is at {}:{}); remove one, or choose with {} ROW,COL",
              role.name, sheet.quoted(sheet[second]), earlier.line, earlier.column, role.option)};
}

Marked find_marked(const Maze& maze, const Sheet& sheet, const SymbolSet& marks, Role role,
                   const std::string& given_mark, bool may_be_several) {
  std::vector<Cell> cells = sheet.find(marks, may_be_several ? Grid::max_cells : 2);
  if (cells.empty() && !given_mark.empty()) {
    return {{},
            Error({sheet.source.name},
                  fmt::format("has no {}, which {} names; check it, or give the {} with {} ROW,COL",
                              quote(given_mark), role.mark_option, role.name, role.option))};
  }
  if (cells.size() > 1 && !may_be_several) return {{}, doubled(sheet, role, cells[0], cells[1])};
  if (maze.kind != Maze::Kind::rooms) return {cells, {}};
  for (Cell& cell : cells) {
    // A mark in the outer wall stands for the room behind it.
    const Cell room{std::clamp(cell.row, 1, maze.grid.rows() - 2),
                    std::clamp(cell.col, 1, maze.grid.cols() - 2)};
    if (!maze.frame.has_position(room)) {
      return {{},
              Error(sheet.place(cell),
                    fmt::format("the {} is between two rooms; move it into one", role.name))};
    }
    cell = room;
  }
  return {cells, {}};
}

/// A lone symbol inside the maze may be the mark that is missing, so a gap is not taken for it.
std::optional<Error> stray_doubt(const Sheet& sheet, const Legend& legend, Role role) {
  for (const Cell cell : sheet.find(legend.strays, 2)) {
    if (cell.row == 0 || cell.col == 0 || cell.row == sheet.height() - 1 ||
        cell.col == sheet.cols - 1)
      continue;
    const std::string symbol = sheet.quoted(sheet[cell]);
    return Error(
        sheet.place(cell),
        fmt::format("no usual mark shows the {}; if {} does, say {} {}, or else give {} ROW,COL",
                    role.name, symbol, role.mark_option, symbol, role.option));
  }
  return {};
}

void close_outer_wall(Grid& grid) {
  for (int col = 1; col < grid.cols(); col += 2) {
    grid.close({0, col});
    grid.close({grid.rows() - 1, col});
  }
  for (int row = 1; row < grid.rows(); row += 2) {
    grid.close({row, 0});
    grid.close({row, grid.cols() - 1});
  }
}

}  // namespace

void find_ends(Maze& maze, const Sheet& sheet, const Legend& legend, const ReadOptions& options) {
  const bool rooms = maze.kind == Maze::Kind::rooms;
  // Pac-Man's pellets are all to be eaten, and two different letters may mean two things.
  const bool several =
      !legend.goals['.'] && legend.goals.count() == 1 &&
      (rooms || !options.goal_mark.empty() || (legend.goals & set_of("GgEe")).any());
  Marked start = find_marked(maze, sheet, legend.starts, start_role, options.start_mark, false);
  Marked goals = find_marked(maze, sheet, legend.goals, goal_role, options.goal_mark, several);
  if (start.cells.empty() && !start.doubt) start.doubt = stray_doubt(sheet, legend, start_role);
  if (goals.cells.empty() && !goals.doubt) goals.doubt = stray_doubt(sheet, legend, goal_role);

  if (!start.cells.empty()) {
    maze.set_start(start.cells[0]);
    if (!options.from && options.start_mark.empty())
      maze.inferred.push_back("the start is " + quote(sheet.symbols.names(legend.starts)));
  }
  if (!goals.cells.empty() && options.to.empty() && options.goal_mark.empty()) {
    const std::string mark = quote(sheet.symbols.names(legend.goals));
    maze.inferred.push_back(
        goals.cells.size() == 1
            ? "the goal is " + mark
            : fmt::format("the goal is any of the {} marked {}", goals.cells.size(), mark));
  }
  maze.set_goals(std::move(goals.cells));
  if (maze.kind == Maze::Kind::cells) close_outside(maze, sheet, options);

  const bool start_in_doubt = start.doubt && !options.from;
  const bool goals_in_doubt = goals.doubt && options.to.empty();
  if (!start_in_doubt && !goals_in_doubt && !(maze.has_start() && maze.has_goals())) {
    const std::vector<Gap> gaps = find_gaps(maze.grid, maze.frame.stride);
    if (rooms && gaps.empty()) take_contest_ends(maze, options);
    take_ends_from(gaps, maze, options, sheet.source.name);
  }
  if (start.doubt && !maze.has_start()) maze.doubt_start(*start.doubt);
  if (goals.doubt && !maze.has_goals()) maze.doubt_goals(*goals.doubt);
  if (rooms) close_outer_wall(maze.grid);
}

}  // namespace mazeway::text
