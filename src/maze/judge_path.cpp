#include <algorithm>
#include <array>
#include <numbers>
#include <optional>
#include <string>
#include <utility>

#include <fmt/core.h>
#include <mazeway/find_path.hpp>
#include <mazeway/router.hpp>

#include "maze/judge.hpp"

namespace mazeway {
namespace {

using Walk = std::vector<Position>;

Walk walk_of(const std::optional<Path>& path, const Frame& frame) {
  Walk walk;
  if (!path) return walk;
  for (const Cell cell : *path) {
    if (frame.has_position(cell)) walk.push_back(frame.position(cell));
  }
  return walk;
}

/// Empty if there is no path.
Walk backtracking_walk(const Question& question) {
  return walk_of(find_path(question.searched, question.start, question.goals), question.frame);
}

Walk shortest_walk(const Question& question) {
  const Maze& maze = question.maze;
  Router router = maze.costs ? Router{maze.grid, *maze.costs, question.rules}
                             : Router{maze.grid, question.rules};
  return walk_of(router.route(question.start, question.goals), question.frame);
}

bool is_goal(const Question& question, Position at) {
  return question.frame.contains(at) &&
         std::ranges::find(question.goals, question.frame.cell(at)) != question.goals.end();
}

/// The move that the walk makes at `step`, between two positions in the maze.
Move move_at(const Frame& frame, const Walk& walk, std::size_t step) {
  return move_towards(frame.cell(walk[step - 1]), frame.cell(walk[step]));
}

std::string steps_text(const Walk& walk) {
  return fmt::format("{} step{}", walk.size() - 1, walk.size() == 2 ? "" : "s");
}

Verdict fault_at(Fault fault, const Walk& walk, std::size_t step, std::string_view why) {
  return {fault, step,
          fmt::format("step {}, from {} to {}, {}", step, to_string(walk[step - 1]),
                      to_string(walk[step]), why)};
}

bool is_clear(const Question& question, Cell from, Move move) {
  const Grid& grid = question.maze.grid;
  for (int i = 0; i < question.frame.stride; ++i) {
    const Cell to = from + offset(move);
    const int walls_beside = int{!grid.is_open({from.row, to.col})} +  //
                             int{!grid.is_open({to.row, from.col})};
    if (!grid.is_open(to) || walls_beside > static_cast<int>(question.rules.corners)) return false;
    from = to;
  }
  return true;
}

/// The first way in which the walk fails to be a path from the start to a goal.
Verdict first_illegality(const Question& question, const Walk& walk) {
  const Frame& frame = question.frame;
  if (const Position start = frame.position(question.start); walk.front() != start) {
    return {Fault::wrong_start, 0,
            fmt::format("the path begins at {}, and the start is {}", to_string(walk.front()),
                        to_string(start))};
  }
  Grid visited{question.maze.grid.rows(), question.maze.grid.cols(), Fill::walls};
  for (std::size_t step = 1; step < walk.size(); ++step) {
    const auto fault = [&](Fault kind, std::string_view why) {
      return fault_at(kind, walk, step, why);
    };
    if (!frame.contains(walk[step])) return fault(Fault::outside, "goes outside the maze");
    const Cell from = frame.cell(walk[step - 1]);
    const Cell to = frame.cell(walk[step]);
    if (from == to) return fault(Fault::revisit, "revisits the cell that it is on");
    const Move move = move_towards(from, to);
    if (from + offset(move) * frame.stride != to) {
      return fault(Fault::not_adjacent, "joins cells that are not adjacent");
    }
    if (is_diagonal(move) && question.rules.moves == Moves::four) {
      return fault(Fault::not_adjacent,
                   "is diagonal, and by four moves such cells are not adjacent");
    }
    if (!is_clear(question, from, move)) {
      return fault(Fault::wall, is_diagonal(move) && question.maze.grid.is_open(to)
                                    ? "cuts the corner of a wall"
                                    : "goes through a wall");
    }
    if (visited.is_open(to)) return fault(Fault::revisit, "revisits a cell");
    visited.open(from);
  }
  if (is_goal(question, walk.back())) return {};
  return {Fault::stops_short, walk.size() - 1,
          fmt::format("the path ends at {}, which is not {} goal", to_string(walk.back()),
                      question.goals.size() == 1 ? "the" : "a")};
}

/// Why the search does not take the walk's legal `step`, though it takes all before it.
Verdict explain_difference(const Question& question, const Walk& walk, const Walk& own,
                           std::size_t step) {
  const Frame& frame = question.frame;
  if (step == own.size()) {
    return fault_at(Fault::goes_on, walk, step, "leaves a goal, and the search ends at the first");
  }
  if (!question.searched.is_open(frame.cell(walk[step]))) {
    return fault_at(Fault::order, walk, step,
                    "is legal, but on a drawing the search keeps to the centre lines, unless you "
                    "give --pixels");
  }
  const Move taken = move_at(frame, walk, step);
  const Move due = move_at(frame, own, step);
  const auto name = [](Move move) { return to_string(static_cast<Direction>(move)); };
  if (due < taken) {
    return fault_at(Fault::order, walk, step,
                    fmt::format("is legal, but another direction comes first: the search tries {} "
                                "before {}, and goes to {}",
                                name(due), name(taken), to_string(own[step])));
  }
  return fault_at(Fault::dead_end, walk, step,
                  fmt::format("leads only to dead ends: the search backs out, and goes {} to {}",
                              name(due), to_string(own[step])));
}

Verdict judge_backtracking(const Question& question, const Walk& walk, Verdict illegality) {
  const Walk own = backtracking_walk(question);
  if (walk == own) return {.reason = "this is the search's own path, of " + steps_text(walk)};
  if (own.empty()) {
    illegality.reason += "; the right answer is that there is no path";
    return illegality;
  }
  const auto step = static_cast<std::size_t>(std::ranges::mismatch(walk, own).in1 - walk.begin());
  const bool illegal_by_then =
      !illegality.right() && illegality.fault != Fault::stops_short && illegality.step <= step;
  if (illegal_by_then || step == walk.size()) return illegality;
  Verdict verdict = explain_difference(question, walk, own, step);
  verdict.reason +=
      illegality.right() ? "; --any accepts this path" : "; then " + illegality.reason;
  return verdict;
}

/// Straight and diagonal moves are summed apart, so that equal lengths compare equal.
double cost_of(const Question& question, const Walk& walk) {
  std::array<double, 2> sums{};
  for (std::size_t step = 1; step < walk.size(); ++step) {
    const auto& costs = question.maze.costs;
    sums.at(is_diagonal(move_at(question.frame, walk, step)) ? 1 : 0) +=
        costs ? (*costs)[question.frame.cell(walk[step])] : 1;
  }
  return sums[0] + sums[1] * std::numbers::sqrt2;
}

Verdict judge_shortest(const Question& question, const Walk& walk) {
  const double cost = cost_of(question, walk);
  const double least = cost_of(question, shortest_walk(question));
  if (cost <= least * (1 + 1e-12)) {
    return {.reason = "this is a shortest path, of " + steps_text(walk)};
  }
  return {.fault = Fault::too_long,
          .reason = fmt::format("the path is legal, but its {} is {:.10g} and the least is {:.10g}",
                                question.maze.costs ? "cost" : "length", cost, least)};
}

}  // namespace

Verdict judge(const Question& question, NoPath /*claim*/) {
  const Walk walk = question.accept == Accept::backtracking ? backtracking_walk(question)
                                                            : shortest_walk(question);
  if (walk.empty()) return {.reason = "there is no path"};
  return {.fault = Fault::path_exists,
          .reason = fmt::format("the answer is that there is no path, but there is one of {}",
                                steps_text(walk))};
}

Verdict judge(const Question& question, Walk walk) {
  if (walk.empty()) return judge(question, NoPath{});
  // A stack prints from its top, the goal.
  const Position start = question.frame.position(question.start);
  if (walk.front() != start && (walk.back() == start || is_goal(question, walk.front()))) {
    std::ranges::reverse(walk);
  }
  Verdict illegality = first_illegality(question, walk);
  if (illegality.fault == Fault::wrong_start) return illegality;
  if (question.accept == Accept::backtracking) {
    return judge_backtracking(question, walk, std::move(illegality));
  }
  if (!illegality.right()) return illegality;
  if (question.accept == Accept::shortest) return judge_shortest(question, walk);
  return {.reason = "this is a legal path, of " + steps_text(walk)};
}

Verdict judge(const Question& question, const std::vector<Move>& moves) {
  const Frame& frame = question.frame;
  Walk walk{frame.position(question.start)};
  for (const Move move : moves) {
    if (!frame.contains(walk.back())) break;
    walk.push_back(frame.position(frame.cell(walk.back()) + offset(move) * frame.stride));
  }
  return judge(question, std::move(walk));
}

}  // namespace mazeway
