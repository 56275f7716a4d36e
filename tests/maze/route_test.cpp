#include <mazeway/route.hpp>

#include <algorithm>
#include <fstream>
#include <map>
#include <numbers>
#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <mazeway/load.hpp>

#include "route/worth_indexing.hpp"
#include "support/files.hpp"
#include "support/grids.hpp"

namespace mazeway {
namespace {

using test::pick;

Maze random_rooms(test::Random& random) {
  Grid grid{2 * pick(random, 1, 9) + 1, 2 * pick(random, 1, 40) + 1, Fill::walls};
  const int doors = pick(random, 55, 100);
  for (int row = 1; row + 1 < grid.rows(); ++row) {
    for (int col = 1; col + 1 < grid.cols(); ++col) {
      const int odd = row % 2 + col % 2;
      grid.set_open({row, col}, odd == 2 || (odd == 1 && pick(random, 1, 100) <= doors));
    }
  }
  return Maze{grid, Maze::Kind::rooms};
}

/// Whether no wall stands in the way of a step to the next room.
bool is_free(const Grid& grid, Cell room, Move move) {
  const Cell between = room + offset(move);
  if (!is_diagonal(move)) return grid.is_open(between);
  return std::ranges::all_of(straight_moves,
                             [&](Move side) { return grid.is_open(between + offset(side)); });
}

/// Dijkstra from room to room, with diagonals.
std::map<Cell, double> room_costs(const Grid& grid, Cell start) {
  std::map<Cell, double> settled;
  std::set<std::pair<double, Cell>> queue{{0, start}};
  while (!queue.empty()) {
    const auto [cost, room] = queue.extract(queue.begin()).value();
    if (!settled.emplace(room, cost).second) continue;
    for (int index = 0; index < 8; ++index) {
      const auto move = static_cast<Move>(index);
      if (!is_free(grid, room, move)) continue;
      queue.emplace(cost + (is_diagonal(move) ? std::numbers::sqrt2 : 1), room + offset(move) * 2);
    }
  }
  return settled;
}

TEST(Route, GoesFromRoomToRoomWithDiagonals) {
  const RouteOptions options{.moves = Moves::eight, .nearest = true, .smooth = true};
  for (unsigned seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    test::Random random{seed};
    const Maze maze = random_rooms(random);
    const auto any_room = [&] {
      return maze.frame.cell(
          {pick(random, 0, maze.frame.rows - 1), pick(random, 0, maze.frame.cols - 1)});
    };
    const Cell start = any_room();
    const std::map<Cell, double> least = room_costs(maze.grid, start);
    const DistanceField field = distances(maze, {&start, 1}, options);
    for (const auto& [room, cost] : least) ASSERT_NEAR(field.cost(room).value(), 2 * cost, 1e-9);

    std::vector<Query> queries(20);
    for (Query& query : queries) query = {start, any_room()};
    const auto check = [&](Answer&& answer) {
      EXPECT_EQ(answer.found(), least.contains(answer.goal));
      EXPECT_NEAR(answer.path->cost(), 2 * least.at(answer.path->goal()), 1e-9);
      const std::vector<Cell> cells = answer.path->cells();
      for (std::size_t i = 0; i + 1 < cells.size(); i += 2) {
        const Move move = move_towards(cells[i], cells[i + 1]);
        ASSERT_TRUE(is_free(maze.grid, cells[i], move));
        ASSERT_EQ(cells.at(i + 2), cells[i] + offset(move) * 2);
      }
      for (const Cell cell : answer.legs->waypoints) EXPECT_TRUE(maze.frame.has_position(cell));
    };
    route_all(maze, queries, check, options);
  }
}

TEST(Route, SmoothingLeavesAWallMazesPathAsItIs) {
  std::size_t shortened = 0;
  for (unsigned seed = 0; seed < 50; ++seed) {
    test::Random random{seed};
    Maze maze = random_rooms(random);
    maze.set_start({1, 1});
    maze.set_goals({{maze.grid.rows() - 2, maze.grid.cols() - 2}});
    const Answer answer = route(maze, {.smooth = true});
    EXPECT_EQ(answer.path, route(maze).path) << seed;
    shortened += std::size_t{answer.path && answer.legs->cost < answer.path->cost()};
  }
  EXPECT_GT(shortened, 0U);
}

TEST(Route, RefusesWhatThinWallsGiveNoMeaning) {
  const Maze maze{Grid{"#####", "#...#", "#####"}, Maze::Kind::rooms};
  EXPECT_THROW(rules_for(maze, {.moves = Moves::eight, .corners = Corners::cut}), Error);
  EXPECT_THROW(rules_for(maze, {.clearance = 0.6}), Error);
  EXPECT_EQ(rules_for(maze, {.clearance = 0.5}).moves, Moves::four);
}

TEST(Route, TakesClearanceInMetresOnARobotMap) {
  Maze maze{Grid{"....#....", ".........", ".........", ".........", "....#...."},
            Maze::Kind::robot_map};
  maze.frame.world = World{.resolution = 0.1, .origin = {}};
  maze.set_start({2, 0});
  maze.set_goals({{2, 8}});
  EXPECT_TRUE(route(maze, {.clearance = 0.15}).found());
  EXPECT_FALSE(route(maze, {.clearance = 0.16}).path);
  const Answer near = route(maze, {.clearance = 0.16, .nearest = true});
  EXPECT_TRUE(near.stopped_short);
  EXPECT_EQ(near.path->goal(), (Cell{2, 2}));
  EXPECT_NE(test::error_of([&] {
              route(maze, {.clearance = 0.4});
            }).find(" m) is too near a wall for a clearance of 0.4 m"),
            std::string::npos);
}

std::vector<Answer> batch_of(const Maze& maze, std::span<const Query> queries,
                             const RouteOptions& options, int threads) {
  std::vector<Answer> answers;
  route_all(maze, queries, [&](Answer&& answer) { answers.push_back(std::move(answer)); }, options,
            {threads});
  return answers;
}

TEST(Route, PreparingChangesNoCostAndThreadsChangeNoPath) {
  test::Random random{9};
  const Maze maze{test::cluttered_grid(random, 90, 110, 0.22), Maze::Kind::game_map};
  std::vector<Query> queries(400);
  for (Query& query : queries) {
    query = {test::open_cell(random, maze.grid), {pick(random, 0, 89), pick(random, 0, 109)}};
  }
  const auto plain = batch_of(maze, queries, {.nearest = true, .prepare = Prepare::never}, 1);
  for (const Prepare prepare : {Prepare::never, Prepare::automatic, Prepare::always}) {
    const auto alone = batch_of(maze, queries, {.nearest = true, .prepare = prepare}, 1);
    const auto shared = batch_of(maze, queries, {.nearest = true, .prepare = prepare}, 2);
    for (std::size_t i = 0; i < queries.size(); ++i) {
      ASSERT_EQ(alone.at(i).path, shared.at(i).path);
      ASSERT_EQ(alone[i].found(), plain[i].found());
      ASSERT_NEAR(alone[i].path->cost(), plain[i].path->cost(), 1e-9);
    }
  }
}

TEST(Route, IndexesOnlyForManyQueries) {
  test::Random random{10};
  const Grid grid = test::cluttered_grid(random, 100, 100, 0.2);
  std::vector<Query> queries(100'000);
  for (Query& query : queries)
    query = {test::open_cell(random, grid), test::open_cell(random, grid)};
  for (const std::size_t count : {20, 100'000}) {
    Router router{grid};
    EXPECT_EQ(is_worth_indexing(grid, {}, router, std::span{queries}.first(count)), count > 20);
  }
}

TEST(Route, GivesTheSameBatchOnAnyNumberOfThreads) {
  test::Random random{5};
  Maze maze{test::cluttered_grid(random, 40, 70, 0.3)};
  maze.costs.emplace(40, 70, 2.0);
  std::vector<Query> queries(300);
  for (Query& query : queries) {
    query = {test::open_cell(random, maze.grid), test::open_cell(random, maze.grid)};
  }
  std::size_t next = 0;
  Maze single = maze;
  route_all(maze, queries, [&](Answer&& answer) {
    single.set_start(queries.at(next).start);
    single.set_goals({queries.at(next++).goal});
    EXPECT_EQ(answer.path, route(single).path);
  });
  EXPECT_EQ(next, queries.size());
}

/// The last column of each query of a scenario.
std::vector<double> published_lengths(const std::filesystem::path& scenario) {
  std::vector<double> lengths;
  std::ifstream in{scenario};
  std::string line;
  for (std::getline(in, line); std::getline(in, line);) {
    if (line.size() > 1) lengths.push_back(std::stod(line.substr(line.find_last_of(" \t"))));
  }
  return lengths;
}

/// All of `items` in a release build. Any other is too slow for more than a sample.
template <class Item>
std::vector<Item> thinned(std::vector<Item> items) {
#ifndef NDEBUG
  constexpr std::size_t gap = 50;
  for (std::size_t i = 0; i < items.size() / gap; ++i) items[i] = items[i * gap];
  items.resize(items.size() / gap);
#endif
  return items;
}

TEST(Route, MatchesEveryQueryOfEveryScenario) {
  SKIP_WITHOUT_CORPUS();
  std::size_t checked = 0;
  for (const auto& entry : std::filesystem::directory_iterator{test::corpus() / "movingai"}) {
    const std::filesystem::path& file = entry.path();
    // A sample repeats queries of the whole scenario.
    if (file.extension() != ".scen" || file.stem().extension() == ".sample") continue;
    SCOPED_TRACE(file);
    const std::string stem = file.stem().stem().string();
    const Maze maze = load(file.parent_path() / (stem.substr(0, stem.find("-even")) + ".map"));
    const std::vector<double> lengths = thinned(published_lengths(file));
    std::size_t next = 0;
    const auto check = [&](Answer&& answer) {
      ASSERT_TRUE(answer.found());
      EXPECT_NEAR(answer.path->cost(), lengths.at(next++), 0.011);
    };
    route_all(maze, thinned(load_queries(file, maze)), check, {.prepare = Prepare::never});
    EXPECT_EQ(next, lengths.size());
    checked += next;
  }
  EXPECT_GT(checked, 0U);
}

}  // namespace
}  // namespace mazeway
