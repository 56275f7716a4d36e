#include "read/readers.hpp"

namespace mazeway {

bool is_robot_map(const Input& input) { return input.file.extension() == ".yaml"; }
Maze read_robot_map(const Input&, const ReadOptions&) { throw Error("not built yet"); }

}  // namespace mazeway
