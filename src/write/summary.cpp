#include "write/writers.hpp"

namespace mazeway {

void write_summary(std::ostream&, const Maze&, const Answer&) { throw Error("not built yet"); }

}  // namespace mazeway
