#pragma once

// The readers that `load` chooses between. Each sets the grid, the kind, the ends that the file
// shows (or its doubts about them) and what it inferred. It may use the given ends as evidence, but
// `load` applies them, and sets the name, the origin and the file.

#include <string_view>

#include <mazeway/load.hpp>

#include "read/input.hpp"

namespace mazeway {

/// Whether the bytes start as a picture of a known type does.
bool is_picture(std::string_view bytes);
Maze read_picture(const Input& input, const ReadOptions& options);

/// Whether the input is the YAML of a ROS map.
bool is_robot_map(const Input& input);
Maze read_robot_map(const Input& input, const ReadOptions& options);

/// Reads any typed maze, micromouse file or Moving AI map. It refuses an unknown `format`.
Maze read_typed(Input input, const ReadOptions& options);

}  // namespace mazeway
