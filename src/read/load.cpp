#include <mazeway/load.hpp>

#include <utility>

#include "read/readers.hpp"

namespace mazeway {
namespace {

Maze read_any(Input input, const ReadOptions& options) {
  const bool unstated = options.format.empty();
  if (unstated ? is_picture(input.bytes) : options.format == "picture") {
    return read_picture(input, options);
  }
  if (unstated ? is_robot_map(input) : options.format == "ros") {
    return read_robot_map(input, options);
  }
  return read_typed(std::move(input), options);
}

Cell locate(const Maze& maze, const End& end, std::string_view role) {
  const auto* point = std::get_if<Point>(&end);
  return maze.locate(point != nullptr ? maze.frame.position(*point) : std::get<Position>(end),
                     role);
}

void apply_given_ends(Maze& maze, const ReadOptions& options) {
  if (options.from) maze.set_start(locate(maze, *options.from, "start"));
  std::vector<Cell> goals;
  goals.reserve(options.to.size());
  for (const End& end : options.to) goals.push_back(locate(maze, end, "goal"));
  if (!goals.empty()) maze.set_goals(std::move(goals));
}

Maze read_maze(Input input, const ReadOptions& options) {
  const std::string name = input.name;
  const std::filesystem::path file = input.file;
  try {
    Maze maze = read_any(std::move(input), options);
    maze.name = name;
    maze.frame.origin = options.origin;
    if (!file.empty()) maze.files.push_back(absolute(file));
    apply_given_ends(maze, options);
    return maze;
  } catch (const Error& error) {
    // Errors from below the readers, such as a size past the limit, know no file.
    if (error.place().file.empty()) throw Error({name}, error.what());
    throw;
  }
}

}  // namespace

Maze load(const std::filesystem::path& file, const ReadOptions& options) {
  return read_maze(read_input(file), options);
}

Maze parse(std::string bytes, const ReadOptions& options, const std::string& name) {
  return read_maze({std::move(bytes), name}, options);
}

}  // namespace mazeway
