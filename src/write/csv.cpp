#include "write/writers.hpp"

namespace mazeway {

void write_csv(std::ostream&, const Maze&, const Answer*) { throw Error("not built yet"); }
void write_query_header(std::ostream&) { throw Error("not built yet"); }
void write_query_row(std::ostream&, const Maze&, const Answer&) { throw Error("not built yet"); }

}  // namespace mazeway
