#include "route/smooth.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <numbers>
#include <optional>

namespace mazeway {
namespace {

/// A place where the walk may bend, and what the leg to it costs.
struct Stop {
  Cell cell;
  double cost;
  /// Its place among all the stops of the path.
  std::size_t rank;
};

/// How often a search along the path halves its range. A fixed number keeps the work linear.
constexpr int refinements = 10;

double length_of(Cell shift) { return std::hypot(shift.row, shift.col); }

double cost_at(Cell cell, const LegGround& ground) {
  return ground.costs != nullptr ? (*ground.costs)[cell] : 1;
}

/// What the straight leg between two cells costs, or nothing if it is blocked. It takes a step for
/// each cell of its longer side, priced by the dearest cell that it crosses in that row or column:
/// a leg along a run of moves costs just what they do.
std::optional<double> leg_cost(Cell from, Cell to, const LegGround& ground) {
  const Cell shift = to - from;
  const Cell down{shift.row < 0 ? -1 : 1, 0};
  const Cell across{0, shift.col < 0 ? -1 : 1};
  const bool steep = std::abs(shift.row) > std::abs(shift.col);
  const Cell ahead = steep ? down : across;
  const Cell aside = steep ? across : down;
  const int steps = std::max(std::abs(shift.row), std::abs(shift.col));
  const int rise = std::min(std::abs(shift.row), std::abs(shift.col));
  if (steps == 0) return 0;

  // Offsets from the line are in units of 1/steps of a cell. A clear leg needs room for a whole
  // cell to slide along it: a point between cells on which the agent fits is as far from walls as
  // they.
  const int crossing = (steps + rise - 1) / 2;
  const int blocking = ground.keep_clear ? steps + rise - 1 : (steps + rise) / 2;
  double total = 0;
  Cell middle = from;
  int lag = 0;
  for (int step = 0; step <= steps; ++step) {
    double dearest = 0;
    for (int side = -1; side <= 2; ++side) {
      const int off_line = std::abs(side * steps - lag);
      const Cell cell = middle + aside * side;
      const int risen = (cell.row - from.row) * aside.row + (cell.col - from.col) * aside.col;
      if (off_line > blocking || risen < 0 || risen > rise) continue;
      if (!ground.grid.is_open(cell)) return std::nullopt;
      if (off_line <= crossing) dearest = std::max(dearest, cost_at(cell, ground));
    }
    if (step > 0) total += dearest;
    middle = middle + ahead;
    lag += rise;
    if (lag >= steps) {
      lag -= steps;
      middle = middle + aside;
    }
  }
  return total / steps * length_of(shift);
}

/// Joins each stop to a far one that a leg reaches at no more cost. The reach is doubled until it
/// fails, then refined, which keeps the work in proportion to the gain.
std::vector<Stop> shortcut(const std::vector<Stop>& stops, const LegGround& ground) {
  std::vector<Stop> kept{stops.front()};
  for (std::size_t from = 0; from + 1 < stops.size();) {
    std::size_t good = from + 1;
    std::size_t bad = stops.size();
    Stop best = stops[good];
    double replaced = best.cost;
    const auto attempt = [&](std::size_t to) {
      double walked = replaced;
      for (std::size_t i = good + 1; i <= to; ++i) walked += stops[i].cost;
      const std::optional<double> cost = leg_cost(stops[from].cell, stops[to].cell, ground);
      if (cost && *cost <= walked * (1 + 1e-12)) {
        good = to;
        best = {stops[to].cell, *cost, stops[to].rank};
        replaced = walked;
      } else {
        bad = to;
      }
    };
    while (bad == stops.size() && good + 1 < bad) attempt(std::min(2 * good - from, bad - 1));
    for (int i = 0; i < refinements && good + 1 < bad; ++i) attempt((good + bad) / 2);
    kept.push_back(best);
    from = good;
  }
  return kept;
}

/// A leg that reaches as far as it can runs past the corner that it rounds. This slides each bend
/// back along the path for as long as that saves something.
void tighten(std::vector<Stop>& bends, const std::vector<Stop>& stops, const LegGround& ground) {
  for (std::size_t i = 1; i + 1 < bends.size(); ++i) {
    Stop& bend = bends[i];
    Stop& next = bends[i + 1];
    std::size_t too_far = bends[i - 1].rank;
    for (int round = 0; round < refinements && too_far + 1 < bend.rank; ++round) {
      const Stop tried = stops[(too_far + bend.rank) / 2];
      const std::optional<double> out = leg_cost(tried.cell, next.cell, ground);
      const std::optional<double> in = out ? leg_cost(bends[i - 1].cell, tried.cell, ground) : out;
      if (in && *in + *out < bend.cost + next.cost) {
        bend = {tried.cell, *in, tried.rank};
        next.cost = *out;
      } else {
        too_far = tried.rank;
      }
    }
  }
}

/// Whether a walk through three cells keeps its heading.
bool goes_straight(Cell a, Cell b, Cell c) {
  const Cell first = b - a;
  const Cell second = c - b;
  const auto times = [](int x, int y) { return std::int64_t{x} * y; };
  return times(first.row, second.col) == times(first.col, second.row) &&
         times(first.row, second.row) + times(first.col, second.col) > 0;
}

std::vector<Stop> stops_of(const Path& path, const LegGround& ground) {
  std::vector<Stop> stops{{path.start(), 0, 0}};
  stops.reserve(path.steps() / static_cast<std::size_t>(ground.stride) + 1);
  Cell cell = path.start();
  double cost = 0;
  std::size_t steps = 0;
  for (const Run run : path.runs()) {
    for (int i = 0; i < run.length(); ++i) {
      cell = cell + offset(run.move());
      cost += cost_at(cell, ground) * (is_diagonal(run.move()) ? std::numbers::sqrt2 : 1);
      if (++steps % static_cast<std::size_t>(ground.stride) != 0) continue;
      stops.push_back({cell, cost, stops.size()});
      cost = 0;
    }
  }
  return stops;
}

}  // namespace

Legs smooth(const Path& path, const LegGround& ground) {
  const std::vector<Stop> all = stops_of(path, ground);
  std::vector<Stop> stops = shortcut(all, ground);
  // A bend that has moved may leave its neighbours needless, or free to move in their turn.
  for (int round = 0; round < 2; ++round) {
    tighten(stops, all, ground);
    stops = shortcut(stops, ground);
  }
  Legs legs{.waypoints = {path.start()}};
  for (std::size_t i = 1; i < stops.size(); ++i) {
    legs.cost += stops[i].cost;
    const Cell cell = stops[i].cell;
    if (i + 1 < stops.size() && goes_straight(stops[i - 1].cell, cell, stops[i + 1].cell)) continue;
    legs.length += length_of(cell - legs.waypoints.back());
    legs.waypoints.push_back(cell);
  }
  // Rounding alone must not make the legs dearer than the path.
  if (std::abs(legs.cost - path.cost()) < 1e-11 * legs.cost) legs.cost = path.cost();
  if (ground.costs == nullptr) legs.length = legs.cost;
  return legs;
}

}  // namespace mazeway
