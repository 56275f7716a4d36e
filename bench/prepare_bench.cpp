// Whether `--prepare auto` keeps up with the better of `never` and `always`, on all cores.
// Arguments pick maps by part of their name.

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>
#include <mazeway/generate.hpp>
#include <mazeway/route.hpp>

#include "support/maps.hpp"
#include "support/measure.hpp"

namespace mazeway::bench {
namespace {

void compare(const Case& map) {
  const Maze maze{map.grid, Maze::Kind::game_map};
  std::vector<std::string> row{map.name};
  // Once the index has won by far, `never` is not timed again.
  bool index_wins = false;
  for (std::size_t count = 10; count <= 100'000; count *= 10) {
    std::vector<Query> queries(count);
    for (std::size_t i = 0; i < count; ++i) queries[i] = map.queries[i % map.queries.size()];
    const auto seconds = [&](Prepare prepare) {
      const auto run = [&] { route_all(maze, queries, [](Answer&&) {}, {.prepare = prepare}); };
      const double once = race({run}, 1)[0];
      return once > 0.05 ? once : race({run}, 5)[0];
    };
    const double never = index_wins ? INFINITY : seconds(Prepare::never);
    const double always = seconds(Prepare::always);
    index_wins = always < never / 2;
    row.push_back(fmt::format("{:.2f}", seconds(Prepare::automatic) / std::min(never, always)));
  }
  print_row(row);
}

}  // namespace
}  // namespace mazeway::bench

int main(int argc, char** argv) try {
  using namespace mazeway;
  using namespace bench;
  std::vector<Case> maps = corpus_cases();
  maps.push_back(random_queries("maze 601², 2% loops", generate(300, 300, {.loops = 0.02}), 1000));
  print_head("--prepare auto: its time over the better of never and always, for so many queries",
             {"Map", "10", "100", "1,000", "10,000", "100,000"});
  for (const Case& map : maps) {
    if (is_wanted(map.name, argc, argv)) compare(map);
  }
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
