#include "read/readers.hpp"

namespace mazeway {

std::vector<Query> load_queries(const std::filesystem::path&, const Maze&, bool) {
  throw Error("not built yet");
}

}  // namespace mazeway
