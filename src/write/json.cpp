#include "write/writers.hpp"

namespace mazeway {

void write_json(std::ostream&, const Maze&, const Answer*) { throw Error("not built yet"); }

}  // namespace mazeway
