#include "read/readers.hpp"

namespace mazeway {

bool is_picture(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }
Maze read_picture(const Input&, const ReadOptions&) { throw Error("not built yet"); }

}  // namespace mazeway
