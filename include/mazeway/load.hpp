#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <mazeway/cell.hpp>
#include <mazeway/frame.hpp>
#include <mazeway/maze.hpp>

namespace mazeway {

/// An end as the user gives it.
using End = std::variant<Position, Point>;

/// Settles what a file leaves open, or overrides it. Most files need none of this.
struct ReadOptions {
  std::optional<End> from{};
  std::vector<End> to{};
  Origin origin = Origin::top_left;

  /// One of the names in docs/formats.md; empty to tell from the content.
  std::string format{};
  /// The symbols that are walls, and those that mark the ends, in UTF-8.
  std::string wall{};
  std::string start_mark{};
  std::string goal_mark{};

  /// A picture has light walls on a dark ground.
  bool invert = false;
  /// Take a picture pixel by pixel, even if its corridors are wide.
  bool pixels = false;

  /// A table's numbers, or a picture's greys, are costs; 0 and black are walls.
  bool costs = false;
  /// The cost of each symbol of a text or Moving AI map; 0 is a wall, and other open ones cost 1.
  std::map<std::string, double> symbol_costs{};
  /// A robot map's unknown cells are open.
  bool allow_unknown = false;
};

/// Reads a maze of any known form; "-" is standard input. Throws if the file cannot be read, is in
/// no known form, or is ambiguous.
Maze load(const std::filesystem::path& file, const ReadOptions& options = {});

/// `load` for bytes in memory. Messages call them `name`.
Maze parse(std::string bytes, const ReadOptions& options = {}, const std::string& name = "maze");

/// Reads pairs of ends for `maze`: a Moving AI scenario, or CSV of from_row,from_col,to_row,to_col.
/// Throws, naming the line, at a bad row, an end outside the maze, or an end on a wall.
/// `goals_may_be_walls` is for routes that only get as near as they can.
std::vector<Query> load_queries(const std::filesystem::path& file, const Maze& maze,
                                bool goals_may_be_walls = false);

}  // namespace mazeway
