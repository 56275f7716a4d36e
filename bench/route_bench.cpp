// Shortest routes with no preparation, beside a plain search, two libraries and any outside peers.
// Arguments pick maps by part of their name.

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <fmt/core.h>
#include <mazeway/generate.hpp>
#include <mazeway/route.hpp>
#include <mazeway/router.hpp>

#include "support/maps.hpp"
#include "support/measure.hpp"
#include "support/outside.hpp"
#include "support/peers.hpp"
#include "support/plain.hpp"

namespace mazeway::bench {
namespace {

/// Boost.Graph and libtcod are so far behind that a few queries show it.
double library_microseconds(Peer& peer, std::span<const Query> queries) {
  queries = queries.first(std::min<std::size_t>(queries.size(), 20));
  std::vector<Cell> cells;
  const auto run = [&] {
    for (const Query query : queries) peer.route(query.start, query.goal, cells);
  };
  return race({run}, 1)[0] * 1e6 / static_cast<double>(queries.size());
}

/// Prints a row, and returns how many times as long the fastest peer takes.
double compare(const Case& map, Moves moves) {
  Router router{map.grid, {moves}};
  PlainSearch plain{map.grid};
  std::vector<Cell> cells(map.grid.size());
  double cost = 0;
  const auto ours = [&] {
    cost = 0;
    for (const Query query : map.queries) {
      const std::optional<Path> path = router.route(query.start, query.goal);
      if (path) path->copy_to(cells);
      cost += path ? path->cost() : 0;
    }
  };
  const auto by_hand = [&] {
    for (const Query query : map.queries) plain.breadth_first(query);
  };
  const double scale = 1e6 / static_cast<double>(map.queries.size());
  const double microseconds = race({ours}, 2)[0] * scale;

  std::vector<std::optional<double>> peers;
  peers.push_back(moves == Moves::four ? std::optional{race({by_hand}, 1)[0] * scale}
                                       : std::nullopt);
  peers.emplace_back(library_microseconds(*boost_peer(map.grid, {moves}), map.queries));
  peers.emplace_back(library_microseconds(*tcod_peer(map.grid, {moves}), map.queries));
  for (const std::string& program : outside_peers()) {
    const std::optional<OutsideResult> result = run_outside(program, moves, map);
    if (result && std::abs(result->total_cost - cost) > 1e-6 * cost) {
      throw std::runtime_error(program + " finds other costs on " + map.name);
    }
    peers.push_back(result ? std::optional{result->microseconds_a_query} : std::nullopt);
  }

  std::vector<std::string> row{map.name, figure(microseconds)};
  double fastest = INFINITY;
  for (const std::optional<double> peer : peers) {
    row.push_back(peer ? figure(*peer) : "");
    fastest = std::min(fastest, peer.value_or(INFINITY));
  }
  row.push_back(fmt::format("{:.2f}", fastest / microseconds));
  print_row(row);
  return fastest / microseconds;
}

void compare_threads(const Case& map) {
  const Maze maze{map.grid, Maze::Kind::game_map};
  const auto on = [&](int threads) {
    return [&, threads] {
      route_all(maze, map.queries, [](Answer&&) {}, {.prepare = Prepare::never}, {threads});
    };
  };
  const std::vector<double> seconds = race({on(1), on(2)});
  print_row({map.name, figure(seconds[0] * 1e3), figure(seconds[1] * 1e3),
             fmt::format("{:.2f}", seconds[0] / seconds[1])});
}

}  // namespace
}  // namespace mazeway::bench

int main(int argc, char** argv) try {
  using namespace mazeway;
  using namespace bench;
  std::vector<Case> maps = corpus_cases();
  if (maps.empty()) {
    maps.push_back(random_queries("maze 513²", generate(256, 256, {.loops = 0.02}), 300));
    maps.push_back(random_queries("clutter 512², 10%", clutter(512, 512, 0.1), 300));
    maps.push_back(random_queries("field 512², 0.2%", clutter(512, 512, 0.002), 300));
  }
  std::erase_if(maps, [&](const Case& map) { return !is_wanted(map.name, argc, argv); });
  if (maps.empty()) return 0;

  for (const Moves moves : {Moves::four, Moves::eight}) {
    std::vector<std::string> columns{"Map", "Mazeway", "plain", "Boost.Graph", "libtcod"};
    for (const std::filesystem::path program : outside_peers())
      columns.push_back(program.filename());
    columns.emplace_back("× the fastest");
    print_head(fmt::format("route, {} moves, no index: µs a query", static_cast<int>(moves)),
               columns);
    std::vector<double> ratios;
    ratios.reserve(maps.size());
    for (const Case& map : maps) ratios.push_back(compare(map, moves));
    fmt::print("\nGeometric mean: {:.2f}×\n", geometric_mean(ratios));
  }
  print_head("route, a batch: ms", {"Map", "1 thread", "2 threads", "×"});
  compare_threads(maps.front());
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
