// Routes over terrain and distance fields, beside Boost.Graph and libtcod; then clearance and
// smoothing, which have no peer. `terrain_bench SIDE [TERRAIN [MOVES]]` times every terrain, or
// one, at one size.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <mazeway/router.hpp>

#include "support/measure.hpp"
#include "support/peers.hpp"

namespace mazeway::bench {
namespace {

/// A number from 0 to 1 that depends only on the cell.
double noise(Cell cell) {
  std::uint64_t bits =
      static_cast<std::uint64_t>(cell.row) << 32U | static_cast<unsigned>(cell.col);
  for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 31U) * 0x9e37'79b9'7f4a'7c15 + 1;
  return static_cast<double>(bits >> 11U) * 0x1p-53;
}

/// Noise that varies smoothly, with hills some tens of cells wide.
double height(Cell cell) {
  constexpr int span = 24;
  const Cell knot{cell.row / span, cell.col / span};
  const auto along = [&](Cell left) {
    return std::lerp(noise(left), noise(left + Cell{0, 1}), cell.col % span / double{span});
  };
  return std::lerp(along(knot), along(knot + Cell{1, 0}), cell.row % span / double{span});
}

struct Terrain {
  const char* name;
  /// 0 is a wall.
  double (*cost)(Cell);
  bool priced = true;
  Corners corners = Corners::avoid;
};

constexpr std::array<Terrain, 7> terrains{{
    {"biomes",
     [](Cell cell) {
       return std::array{0.0, 5.0, 2.0, 1.0, 1.0, 3.0}.at(
           static_cast<std::size_t>(height(cell) * 6));
     }},
    {"meadow", [](Cell cell) { return height(cell) < 0.1   ? 0.0
                                      : height(cell) < 0.2 ? 3.0
                                                           : 1.0; }},
    {"hills", [](Cell cell) { return 1 + 20 * height(cell); }},
    {"noise", [](Cell cell) { return std::floor(noise(cell) * 10); }},
    {"greys", [](Cell cell) { return 1 + std::floor(noise(cell) * 255); }},
    {"lava", [](Cell cell) { return noise(cell) < 0.2 ? 1e4 : 1 + height(cell); }},
    {"clutter", [](Cell cell) { return noise(cell) < 0.25 ? 0.0 : 1.0; }, false, Corners::cut},
}};

struct Land {
  Land(const Terrain& terrain, int side) : grid(side, side), costs(side, side) {
    for (Cell cell; cell.row < side; ++cell.row) {
      for (cell.col = 0; cell.col < side; ++cell.col) {
        const double cost = terrain.cost(cell);
        cost == 0 ? grid.close(cell) : costs.set(cell, cost);
      }
    }
  }

  Grid grid;
  Costs costs;
};

/// Seeded pairs of ends that a path joins.
std::vector<Query> queries_for(Router& router, int side, std::size_t count) {
  std::mt19937 random{7};
  const auto any_cell = [&] {
    return Cell{static_cast<int>(random() % side), static_cast<int>(random() % side)};
  };
  std::vector<Query> queries;
  while (queries.size() < count) {
    const Query query{any_cell(), any_cell()};
    if (router.fits(query.start) && router.fits(query.goal) &&
        router.route(query.start, query.goal)) {
      queries.push_back(query);
    }
  }
  return queries;
}

/// The ratios of the faster peer's times to ours.
struct Ratios {
  std::vector<double> routes;
  std::vector<double> fields;
};

void compare(const Terrain& terrain, int side, Moves moves, Ratios& ratios) {
  const Land land{terrain, side};
  const Rules rules{moves, terrain.corners};
  const Costs* const costs = terrain.priced ? &land.costs : nullptr;
  Router router = terrain.priced ? Router{land.grid, land.costs, rules} : Router{land.grid, rules};
  const std::vector<Query> queries = queries_for(router, side,
                                                 side <= 256    ? 20
                                                 : side <= 1024 ? 4
                                                                : 2);
  const Query first = queries.front();
  // The peers too have their memory before the clock starts.
  (void)router.distances(first.start);

  std::vector<Cell> cells;
  std::vector<std::function<void()>> rivals{[&] {
                                              for (const Query query : queries) {
                                                const Path path =
                                                    router.route(query.start, query.goal).value();
                                                cells.resize(path.size());
                                                path.copy_to(cells);
                                              }
                                            },
                                            [&] { (void)router.distances(first.start); }};
  std::vector<std::unique_ptr<Peer>> peers;
  peers.push_back(boost_peer(land.grid, rules, costs));
  // libtcod is the slower peer, and would take most of the run on larger maps.
  if (side <= 256) peers.push_back(tcod_peer(land.grid, rules, costs));
  for (const auto& peer : peers) {
    rivals.emplace_back([&] {
      for (const Query query : queries) peer->route(query.start, query.goal, cells);
    });
    rivals.emplace_back([&] { peer->spread(first.start); });
  }
  const std::vector<double> seconds = race(rivals, side <= 256 ? 3 : 1);

  const double least = peers.front()->cost(first.goal).value();
  for (const double ours : {router.route(first.start, first.goal)->cost(),
                            router.distances(first.start).cost(first.goal).value()}) {
    if (std::abs(ours - least) > 1e-6 * least) throw std::logic_error("the costs differ");
  }

  std::vector<std::string> row{fmt::format("{} {}²", terrain.name, side),
                               std::to_string(static_cast<int>(moves))};
  for (const std::size_t job : {0, 1}) {
    const double unit = job == 0 ? 1e3 / static_cast<double>(queries.size()) : 1e3;
    for (std::size_t i = job; i < 6; i += 2) {
      row.push_back(i < seconds.size() ? figure(seconds[i] * unit) : "");
    }
    const double fastest = std::min(seconds[2 + job], seconds[seconds.size() - 2 + job]);
    (job == 0 ? ratios.routes : ratios.fields).push_back(fastest / seconds[job]);
    row.push_back(figure(fastest / seconds[job]) + "×");
  }
  print_row(row);
}

void time_clearance_and_smoothing() {
  print_head("Clearance, in nanoseconds a cell, and smoothing, in nanoseconds a step",
             {"Map", "radius 2", "radius 50", "smoothing"});
  for (const int side : {256, 1024, 4096}) {
    const Land land{terrains[0], side};
    Router router{land.grid, {Moves::eight}};
    std::vector<Path> paths;
    std::size_t steps = 0;
    for (const Query query : queries_for(router, side, 4)) {
      steps += paths.emplace_back(router.route(query.start, query.goal).value()).steps();
    }
    const std::vector<double> seconds = race({[&] { (void)with_clearance(land.grid, 2); },
                                              [&] { (void)with_clearance(land.grid, 50); },
                                              [&] {
                                                for (const Path& path : paths)
                                                  (void)router.smooth(path);
                                              }});
    const double per_cell = 1e9 / static_cast<double>(land.grid.size());
    print_row({fmt::format("{}²", side), figure(seconds[0] * per_cell),
               figure(seconds[1] * per_cell),
               figure(seconds[2] * 1e9 / static_cast<double>(steps))});
  }
}

void run(const std::vector<std::string>& wanted) {
  print_head("Routes over terrain and distance fields, in milliseconds",
             {"Map", "Moves", "route", "Boost A*", "libtcod A*", "ratio", "field", "Boost Dijkstra",
              "libtcod Dijkstra", "ratio"});
  Ratios ratios;
  for (const int side :
       wanted.empty() ? std::vector{256, 1024} : std::vector{std::stoi(wanted[0])}) {
    for (const Terrain& terrain : terrains) {
      for (const Moves moves : {Moves::four, Moves::eight}) {
        if (wanted.size() > 1 && wanted[1] != terrain.name) continue;
        if (wanted.size() > 2 && std::stoi(wanted[2]) != static_cast<int>(moves)) continue;
        if (terrain.priced || moves == Moves::eight) compare(terrain, side, moves, ratios);
      }
    }
  }
  if (wanted.empty()) compare(terrains[0], 4096, Moves::four, ratios);
  fmt::print("\nGeometric means against the faster peer: routes {}×, fields {}×\n",
             figure(geometric_mean(ratios.routes)), figure(geometric_mean(ratios.fields)));
  if (wanted.empty()) time_clearance_and_smoothing();
}

}  // namespace
}  // namespace mazeway::bench

int main(int argc, char** argv) try {
  mazeway::bench::run({argv + 1, argv + argc});
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
