#include "read/readers.hpp"

namespace mazeway {

Maze read_typed(Input, const ReadOptions&) { throw Error("not built yet"); }

}  // namespace mazeway
