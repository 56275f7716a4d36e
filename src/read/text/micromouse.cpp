#include "read/text/micromouse.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

namespace mazeway::text {
namespace {

constexpr int contest_side = 16;

/// `y` counts upwards. Bit `i` of `walls` is the wall that `straight_moves[i]` meets.
struct Room {
  int x = 0;
  int y = 0;
  unsigned walls = 0;
};

/// `rooms` holds each room of a maze of `size` once.
Maze build(const Source& source, std::span<const Room> rooms, Cell size,
           const ReadOptions& options) {
  Grid::check_size(2 * std::int64_t{size.row} + 1, 2 * std::int64_t{size.col} + 1);
  Maze maze{Grid{2 * size.row + 1, 2 * size.col + 1, Fill::walls}, Maze::Kind::rooms};
  for (const Room& room : rooms) {
    const Cell cell = maze.frame.cell({size.row - 1 - room.y, room.x});
    const auto fail = [&](std::string_view cause) {
      source.fail(fmt::format("the room at x {}, y {} {}; mend the file", room.x, room.y, cause));
    };
    if (maze.grid.is_open(cell)) fail("is listed twice");
    maze.grid.open(cell);
    for (const Move move : straight_moves) {
      const bool open = (room.walls >> static_cast<unsigned>(move) & 1U) == 0;
      const Cell door = cell + offset(move);
      const Cell next = door + offset(move);
      if (maze.grid.is_open(next) && maze.grid.is_open(door) != open)
        fail("and its neighbour disagree about the wall between them");
      if (maze.grid.contains(next)) maze.grid.set_open(door, open);
    }
  }
  take_contest_ends(maze, options);
  if (!maze.has_start() && !options.from) {
    maze.set_start({maze.grid.rows() - 2, 1});
    maze.inferred.emplace_back("the start is the bottom left room");
  }
  return maze;
}

std::optional<Room> parse_room(std::string_view line, std::vector<std::string_view>& fields) {
  constexpr std::size_t longest = 80;
  if (line.size() > longest) return {};
  split(line, separator_of(line), fields);
  if (fields.size() != 6) return {};
  Room room{to_int(fields[0]).value_or(-1), to_int(fields[1]).value_or(-1)};
  for (unsigned side = 0; side < 4; ++side) {
    if (fields[2 + side] != "0" && fields[2 + side] != "1") return {};
    room.walls |= unsigned{fields[2 + side] == "1"} << side;
  }
  if (std::min(room.x, room.y) < 0 || std::max(room.x, room.y) >= Grid::max_side) return {};
  return room;
}

/// Passes up to a few lines that do not start with a digit.
Lines past_title(std::string_view text) {
  Lines lines{text};
  for (int title = 0; title < 5; ++title) {
    Lines ahead = lines;
    const auto line = ahead.next_filled();
    if (!line || is_digit(trim(*line)[0])) break;
    lines = ahead;
  }
  return lines;
}

}  // namespace

bool is_maz(std::string_view bytes) {
  // Some tools keep flags in the high bits. No text starts with a column of west walls like this.
  return bytes.size() == std::size_t{contest_side} * contest_side &&
         std::ranges::all_of(bytes.substr(0, contest_side),
                             [](char room) { return (room & 8) != 0; }) &&
         std::ranges::count_if(bytes, [](char room) { return (room & 0x60) == 0; }) > 200;
}

Maze read_maz(const Source& source, const ReadOptions& options) {
  constexpr int size = contest_side * contest_side;
  if (source.text.size() != size) {
    source.fail(fmt::format("has {} bytes, but a binary .maz file has {}; leave out --format",
                            source.text.size(), size));
  }
  std::vector<Room> rooms;
  rooms.reserve(size);
  for (int i = 0; i < size; ++i)
    rooms.push_back({i / contest_side, i % contest_side, source.text[i] & 15U});
  return build(source, rooms, {contest_side, contest_side}, options);
}

bool is_num(std::string_view text) {
  // A table of 0 and 1 has no x or y above 1, and one of costs has no four columns of flags.
  Lines lines = past_title(text);
  std::vector<std::string_view> fields;
  for (int seen = 0; seen < 9; ++seen) {
    const auto line = lines.next_filled();
    const auto room = line ? parse_room(*line, fields) : std::nullopt;
    if (!room) return false;
    if (seen >= 2 && room->x + room->y > 2) return true;
  }
  return false;
}

Maze read_num(const Source& source, const ReadOptions& options) {
  std::vector<Room> rooms;
  std::vector<std::string_view> fields;
  Cell size;
  Lines lines = past_title(source.text);
  while (const auto line = lines.next_filled()) {
    const std::optional<Room> room = parse_room(*line, fields);
    if (!room)
      source.fail(*line, "this is no room; a line must be x y N E S W, with 0 or 1 for each wall");
    size = {std::max(size.row, room->y + 1), std::max(size.col, room->x + 1)};
    rooms.push_back(*room);
  }
  if (std::int64_t{size.row} * size.col > std::ssize(rooms) || rooms.empty()) {
    source.fail(fmt::format("lists only {} of {} by {} rooms; the file may be cut off",
                            rooms.size(), size.col, size.row));
  }
  return build(source, rooms, size, options);
}

void take_contest_ends(Maze& maze, const ReadOptions& options) {
  if (maze.frame.rows != contest_side || maze.frame.cols != contest_side) return;
  if (!maze.has_start() && !options.from) {
    maze.set_start(maze.frame.cell({contest_side - 1, 0}));
    maze.inferred.emplace_back("the start is the bottom left room");
  }
  if (!maze.has_goals() && options.to.empty()) {
    const Frame& frame = maze.frame;
    maze.set_goals(
        {frame.cell({7, 7}), frame.cell({7, 8}), frame.cell({8, 7}), frame.cell({8, 8})});
    maze.inferred.emplace_back("the goal is any of the middle four rooms");
  }
}

}  // namespace mazeway::text
