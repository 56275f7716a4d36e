// Times RouteIndex: its build beside the forecast, and its queries beside a Router's. Every route
// is written out as cells. Arguments choose maps by a part of their names.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include <mazeway/generate.hpp>
#include <mazeway/route_index.hpp>
#include <mazeway/router.hpp>

#include "support/maps.hpp"
#include "support/measure.hpp"

namespace mazeway::bench {
namespace {

/// A router is timed on no more queries than this.
constexpr std::size_t router_queries = 100;

std::vector<Case> all_cases() {
  std::vector<Case> cases = corpus_cases();
  cases.push_back(random_queries("perfect maze 2001²", generate(1000, 1000), 200));
  cases.push_back(random_queries("looped maze 1001²", generate(500, 500, {.loops = 0.01}), 1000));
  cases.push_back(random_queries("10% clutter 256²", clutter(256, 256, 0.1), 1000));
  cases.push_back(random_queries("open field 2048²", clutter(2048, 2048, 0.0001), 1000));
  cases.push_back(
      random_queries("10% clutter 4096², past the budget", clutter(4096, 4096, 0.1), 5));
  return cases;
}

/// Returns the sum of the routes' lengths.
template <typename Searcher>
double write_routes(Searcher& searcher, std::span<const Query> queries, std::vector<Cell>& cells) {
  double total = 0;
  for (const Query query : queries) {
    const std::optional<Path> path = searcher.route(query.start, query.goal);
    if (!path) continue;
    if (path->size() > cells.size()) cells.resize(path->size());
    path->copy_to(cells);
    total += path->length();
  }
  return total;
}

void time_case(const Case& map, Rules rules) {
  const IndexForecast forecast = RouteIndex::forecast(map.grid, rules);
  std::optional<RouteIndex> index;
  const double build = race({[&] { index.emplace(map.grid, rules); }}, 1).front();

  Router router{map.grid, rules};
  const auto few = std::span{map.queries}.first(std::min(map.queries.size(), router_queries));
  std::vector<Cell> cells;
  if (std::abs(write_routes(router, few, cells) - write_routes(*index, few, cells)) > 1e-3) {
    throw std::logic_error("the index and the router disagree on " + map.name);
  }
  const auto measure_all = [&] {
    for (const Query query : map.queries)
      static_cast<void>(index->distance(query.start, query.goal));
  };
  const std::vector<double> seconds =
      race({[&] { write_routes(*index, map.queries, cells); }, measure_all});
  const double searching = race({[&] { write_routes(router, few, cells); }}, 1).front() /
                           static_cast<double>(few.size());

  const double micro = 1e6 / static_cast<double>(map.queries.size());
  print_row({map.name, figure(build * 1e3), figure(forecast.build_seconds * 1e3),
             figure(static_cast<double>(index->bytes()) / (1U << 20U)), figure(seconds[0] * micro),
             figure(1e6 * (std::isinf(forecast.route_seconds) ? forecast.router_share * searching
                                                              : forecast.route_seconds)),
             figure(seconds[1] * micro), figure(searching * 1e6)});
}

}  // namespace
}  // namespace mazeway::bench

int main(int argc, char** argv) try {
  using namespace mazeway;
  const std::vector<bench::Case> cases = bench::all_cases();
  for (const Moves moves : {Moves::eight, Moves::four}) {
    bench::print_head("RouteIndex, " + std::to_string(static_cast<int>(moves)) + " moves",
                      {"Map", "build, ms", "forecast, one core", "MiB", "route, µs", "forecast",
                       "distance, µs", "Router, µs"});
    for (const bench::Case& map : cases) {
      if (bench::is_wanted(map.name, argc, argv)) bench::time_case(map, {moves});
    }
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
