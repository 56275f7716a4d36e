// Reads a typed maze in four steps: find its rows (text/block, text/lists, text/moving_ai), see
// whether they draw rooms (text/rooms), learn what their symbols mean (text/legend), and find the
// ends (text/ends).

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "maze/spelling.hpp"
#include "read/decode.hpp"
#include "read/readers.hpp"
#include "read/text/block.hpp"
#include "read/text/ends.hpp"
#include "read/text/lists.hpp"
#include "read/text/margins.hpp"
#include "read/text/micromouse.hpp"
#include "read/text/moving_ai.hpp"
#include "read/text/note.hpp"
#include "read/text/rooms.hpp"
#include "read/text/terrain.hpp"

namespace mazeway {
namespace {

using namespace text;

constexpr std::array<std::string_view, 8> formats{"grid", "table", "walls",   "movingai",
                                                  "maz",  "num",   "picture", "ros"};

Sheet find_sheet(const Source& source, const ReadOptions& options) {
  std::optional<Sheet> list = find_list(source, options);
  Sheet sheet = list ? std::move(*list) : find_block(source, options);
  if (options.format == "table" && sheet.layout.separator == Layout::none &&
      sheet.ruler.spacing == 1) {
    source.fail("is not a table: nothing separates its values; leave out --format");
  }
  return sheet;
}

/// The first of `choices` that the maze does not use.
std::string unused(const Sheet& sheet, std::string_view choices) {
  const auto free = std::ranges::find_if(choices, [&](Symbol c) { return sheet.census[c] == 0; });
  return free == choices.end() ? "" : std::string{*free};
}

/// Whether blanks are the floor, and so much of the edge that a path drawn on them would hide it.
bool has_blank_edges(const Sheet& sheet) {
  if (sheet.layout.separator != Layout::none || sheet.ruler.spacing > 1) return false;
  if (total(sheet.census, set_of(".oO|")) > 0) return false;
  const auto cols = static_cast<std::size_t>(sheet.cols);
  return is_open_side(filled_cells(sheet.rows.front()) + 1, cols) ||
         is_open_side(filled_cells(sheet.rows.back()) + 1, cols) ||
         std::ranges::any_of(sheet.rows, &std::string_view::empty) ||
         is_open_side(filled_in_column(sheet.rows, 0), sheet.rows.size()) ||
         is_open_side(filled_in_column(sheet.rows, cols - 1), sheet.rows.size());
}

/// Whether the grid has walls that the text does not: blanks outside the maze, which stay blank.
bool has_closed_outside(const Sheet& sheet, const Legend& legend, const Grid& grid) {
  return grid.size() - grid.count_open() != total(sheet.census, legend.walls);
}

void note_spelling(Spelling& spelling, Sheet& sheet, const Legend& legend, const Maze& maze) {
  const bool rooms = maze.kind == Maze::Kind::rooms;
  const bool game_map = maze.kind == Maze::Kind::game_map;
  const auto one_mark = [&](const SymbolSet& marks) {
    const bool pellets = marks['.'] && sheet.census['.'] > 1;
    return marks.count() == 1 && !pellets ? sheet.symbols.names(marks) : "";
  };
  spelling.start_mark = one_mark(legend.starts);
  spelling.goal_mark = one_mark(legend.goals);
  spelling.fill_blanks = !rooms && !legend.starts['P'] && !legend.walls[' '] &&
                         (legend.floor == ' ' || legend.floor == '.') && has_blank_edges(sheet) &&
                         !has_closed_outside(sheet, legend, maze.grid);
  spelling.floor = spelling.fill_blanks ? "." : sheet.symbols.name(legend.floor);
  // Dots beside a P would be Pac-Man's food.
  const std::string_view floors = legend.starts['P'] || spelling.fill_blanks ? "oO" : ".oO";
  spelling.trail = (rooms || game_map) ? "*" : unused(sheet, floors);
  spelling.walls_are_plain = legend.plain && !spelling.trail.empty() && legend.strays.none();
  if (spelling.trail.empty()) spelling.trail = std::string{legend.walls['*'] ? '+' : '*'};
  spelling.walls = legend.walls.any() ? sheet.symbols.names(legend.walls) : unused(sheet, "#@%X");

  // Only the marks that we write, or take away, may be left in the text.
  SymbolSet marks =
      (set_of(mark_letters) & present_in(sheet.census)) | legend.starts | legend.goals;
  marks &= ~sheet.symbols.named_by(spelling.start_mark + spelling.goal_mark, {});
  const auto among = [](const std::string& mark, std::string_view usual) {
    return mark.size() <= 1 && usual.find(mark) != std::string_view::npos;
  };
  spelling.marks_are_plain = !game_map && marks.none() && among(spelling.start_mark, "SsAaPp") &&
                             (among(spelling.goal_mark, "GgEeFfTtBb") ||
                              (spelling.goal_mark == "." && spelling.start_mark == "P"));
  spelling.lines = std::move(sheet.lines);
  spelling.layout = sheet.layout;
  spelling.ruler = sheet.ruler;
  spelling.grid = maze.grid;
}

void take_noted_ends(Maze& maze, const Note& note) {
  if (note.from) maze.set_start(maze.locate({note.from->row, note.from->col}, "start"));
  std::vector<Cell> goals;
  goals.reserve(note.to.size());
  for (const Cell goal : note.to) goals.push_back(maze.locate({goal.row, goal.col}, "goal"));
  if (!goals.empty()) maze.set_goals(std::move(goals));
  maze.inferred.emplace_back("the last line gives options");
}

/// Whether the options leave room for the sheet to be a wall maze.
bool may_be_rooms(const ReadOptions& options) {
  if (!options.format.empty()) return options.format == "walls";
  return options.wall.empty() || options.wall.find('|') != std::string::npos;
}

Maze read_sheet(const Source& source, const ReadOptions& options,
                const std::shared_ptr<Spelling>& spelling) {
  const bool game_map =
      options.format.empty() ? is_moving_ai(source.text) : options.format == "movingai";
  Sheet sheet = game_map ? find_moving_ai_rows(source) : find_sheet(source, options);
  const bool try_rooms = !game_map && may_be_rooms(options);
  const bool underscores = try_rooms && reduce_underscores_to_rooms(sheet);
  const bool rooms = underscores || (try_rooms && reduce_to_rooms(sheet));
  if (!rooms && options.format == "walls")
    source.fail("is not drawn with +--+ or o---o; leave out --format");
  if (!rooms && !game_map) check_row_lengths(sheet);

  Legend legend = game_map ? moving_ai_legend(sheet, options) : read_legend(sheet, options, rooms);
  const Maze::Kind kind = rooms ? Maze::Kind::rooms : Maze::Kind::cells;
  Maze maze{sheet.pack(legend.walls), game_map ? Maze::Kind::game_map : kind};
  maze.name = source.name;
  maze.inferred = std::move(sheet.inferred);
  if (rooms) maze.inferred.emplace_back("positions and steps count rooms");
  maze.inferred.insert(maze.inferred.end(), legend.inferred.begin(), legend.inferred.end());
  if (!game_map || (legend.starts | legend.goals).any()) find_ends(maze, sheet, legend, options);
  maze.costs = read_terrain(sheet, maze.grid, options);
  // Underscores leave no room to draw a path.
  if (!underscores) {
    note_spelling(*spelling, sheet, legend, maze);
    spelling->costs = options.costs;
    maze.spelling = spelling;
  }
  return maze;
}

}  // namespace

Maze read_typed(Input input, const ReadOptions& options) {
  const std::string& format = options.format;
  if (!format.empty() && std::ranges::find(formats, format) == formats.end()) {
    throw Error(fmt::format("{} names no format; use {}", quote(format), fmt::join(formats, ", ")));
  }
  if (format.empty() ? is_maz(input.bytes) : format == "maz" && !is_num(input.bytes)) {
    return read_maz({input.bytes, input.name}, options);
  }
  const auto spelling = std::make_shared<Spelling>();
  spelling->text = decode_text(std::move(input.bytes));
  const std::optional<Note> note = take_note(spelling->text, input.name);
  const Source source{spelling->text, input.name};
  if (format.empty() ? is_num(source.text) : format == "num" || format == "maz")
    return read_num(source, options);
  if (!note) return read_sheet(source, options, spelling);

  ReadOptions noted = options;
  noted.costs = options.costs || note->costs;
  if (options.wall.empty()) noted.wall = note->wall;
  // The noted ends are no evidence, but they put an end to the search for others.
  if (note->from && !options.from) noted.from = Position{-1, -1};
  if (!note->to.empty() && options.to.empty()) noted.to = {Position{-1, -1}};
  Maze maze = read_sheet(source, noted, spelling);
  take_noted_ends(maze, *note);
  return maze;
}

}  // namespace mazeway
