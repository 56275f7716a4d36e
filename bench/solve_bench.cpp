// The backtracking search beside a plain hand-written one and Boost.Graph's.
// Arguments pick maps by part of their name.

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>
#include <mazeway/find_path.hpp>
#include <mazeway/generate.hpp>

#include "support/maps.hpp"
#include "support/measure.hpp"
#include "support/peers.hpp"
#include "support/plain.hpp"

namespace mazeway::bench {
namespace {

struct Ratios {
  std::vector<double> with_cells;
  std::vector<double> search_alone;
};

void compare(const Case& map, Ratios& ratios) {
  Backtracker backtracker{map.grid};
  PlainSearch plain{map.grid};
  std::vector<Cell> cells(map.grid.size());
  std::size_t our_steps = 0;
  std::size_t plain_steps = 0;
  const auto search_alone = [&] {
    for (const Query query : map.queries) backtracker.find_path(query.start, query.goal);
  };
  const auto with_cells = [&] {
    for (const Query query : map.queries) {
      const std::optional<Path> path = backtracker.find_path(query.start, query.goal);
      if (path) path->copy_to(cells);
      our_steps += path ? path->steps() : 0;
    }
  };
  const auto by_hand = [&] {
    for (const Query query : map.queries) plain_steps += plain.depth_first(query);
  };
  const std::vector<double> seconds = race({search_alone, with_cells, by_hand}, 2);
  if (our_steps != plain_steps) throw std::runtime_error("the paths differ on " + map.name);

  // Boost.Graph is so far behind that a few queries show it.
  const auto few = std::span{map.queries}.first(std::min<std::size_t>(map.queries.size(), 30));
  const auto boost_search = boost_depth_first(map.grid);
  const auto by_boost = [&] {
    for (const Query query : few) boost_search(query, cells);
  };
  const double boost = race({by_boost}, 1)[0] * 1e6 / static_cast<double>(few.size());

  const double scale = 1e6 / static_cast<double>(map.queries.size());
  ratios.search_alone.push_back(seconds[2] / seconds[0]);
  ratios.with_cells.push_back(seconds[2] / seconds[1]);
  print_row({map.name, figure(seconds[0] * scale), figure(seconds[1] * scale),
             figure(seconds[2] * scale), figure(boost),
             fmt::format("{:.2f}", ratios.search_alone.back()),
             fmt::format("{:.2f}", ratios.with_cells.back())});
}

void compare_all(const std::string& title, const std::vector<Case>& maps, int argc, char** argv) {
  Ratios ratios;
  for (const Case& map : maps) {
    if (!is_wanted(map.name, argc, argv)) continue;
    if (ratios.with_cells.empty()) {
      print_head("solve, " + title + ": µs a query", {"Map", "search", "with cells", "plain",
                                                      "Boost.Graph", "× search", "× with cells"});
    }
    compare(map, ratios);
  }
  if (ratios.with_cells.empty()) return;
  fmt::print("\nGeometric means: {:.2f}× and {:.2f}×\n", geometric_mean(ratios.search_alone),
             geometric_mean(ratios.with_cells));
}

Case large_maze(const std::string& name, const GenerateOptions& options) {
  Case maze = random_queries(name + " 4001²", generate(2000, 2000, options), 7);
  maze.queries.push_back({entrance_of(maze.grid), exit_of(maze.grid)});
  return maze;
}

}  // namespace
}  // namespace mazeway::bench

int main(int argc, char** argv) try {
  using namespace mazeway;
  using namespace bench;
  compare_all("Moving AI maps", corpus_cases(), argc, argv);
  compare_all("large mazes",
              {large_maze("perfect", {}), large_maze("Kruskal", {.algorithm = Algorithm::kruskal}),
               large_maze("1% loops", {.loops = 0.01}), large_maze("10% loops", {.loops = 0.1})},
              argc, argv);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
