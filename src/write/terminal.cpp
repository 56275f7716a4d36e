#include "write/writers.hpp"

namespace mazeway {

void write_terminal(std::ostream&, const Maze&, const Answer&, Terminal) {}

}  // namespace mazeway
