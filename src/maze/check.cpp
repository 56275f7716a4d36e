// Judges an answer, and looks for the likely cause of a wrong one.

#include <mazeway/check.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <mazeway/route.hpp>

#include "maze/explore.hpp"
#include "maze/judge.hpp"

namespace mazeway {
namespace {

/// A way to count positions other than the one that was asked for.
struct Slip {
  bool swapped = false;
  bool other_origin = false;
  bool from_one = false;
};

/// The simplest explanations first.
constexpr std::array<Slip, 7> slips{{{true, false, false},
                                     {false, true, false},
                                     {false, false, true},
                                     {true, true, false},
                                     {true, false, true},
                                     {false, true, true},
                                     {true, true, true}}};

Verdict judge_any(const Question& question, const Attempt& attempt) {
  return std::visit([&](const auto& answer) { return judge(question, answer); }, attempt);
}

Attempt corrected(Attempt attempt, Slip slip) {
  const auto correct = [&](Position& at) {
    if (slip.swapped) std::swap(at.row, at.col);
    if (slip.from_one) at = {std::max(at.row, -1) - 1, std::max(at.col, -1) - 1};
  };
  if (auto* walk = std::get_if<std::vector<Position>>(&attempt)) {
    std::ranges::for_each(*walk, correct);
  } else if (auto* trace = std::get_if<std::vector<TracedEvent>>(&attempt)) {
    std::ranges::for_each(*trace, correct, &TracedEvent::cell);
  }
  return attempt;
}

/// The question as the other --origin would put it. Nothing if that puts an end on a wall.
std::optional<Question> upside_down(Question question, const CheckOptions& options) {
  const Frame typed_in = question.frame;
  question.frame.origin =
      typed_in.origin == Origin::top_left ? Origin::bottom_left : Origin::top_left;
  bool open = true;
  const auto retype = [&](Cell& end) {
    end = question.frame.cell(typed_in.position(end));
    open = open && question.searched.is_open(end);
  };
  if (options.start_was_typed) retype(question.start);
  if (options.goals_were_typed) std::ranges::for_each(question.goals, retype);
  return open ? std::optional{std::move(question)} : std::nullopt;
}

std::string describe(Slip slip, Origin origin) {
  std::vector<std::string_view> changes;
  if (slip.swapped) changes.emplace_back("with rows and columns swapped (positions are ROW,COL)");
  if (slip.from_one) changes.emplace_back("if it counted from 0 and not from 1");
  if (slip.other_origin) {
    changes.emplace_back(origin == Origin::top_left ? "with --origin bottom-left"
                                                    : "with --origin top-left");
  }
  return fmt::format("the answer would be right {}", fmt::join(changes, " and "));
}

std::string hint_for(const Question& asked, const Attempt& attempt, const CheckOptions& options) {
  const bool has_positions = std::holds_alternative<std::vector<Position>>(attempt) ||
                             std::holds_alternative<std::vector<TracedEvent>>(attempt);
  const std::optional<Question> turned = upside_down(asked, options);
  for (const Slip slip : slips) {
    if ((slip.other_origin && !turned) || (!has_positions && (slip.swapped || slip.from_one))) {
      continue;
    }
    if (judge_any(slip.other_origin ? *turned : asked, corrected(attempt, slip)).right()) {
      return describe(slip, asked.frame.origin);
    }
  }
  return {};
}

Rules rules_to_check_by(const Maze& maze, const Attempt& attempt, const CheckOptions& options) {
  if (options.accept == Accept::backtracking) {
    if (options.moves != Moves::eight) return {};
    throw Error("backtracking makes four moves; add --any or --shortest to judge a path of eight");
  }
  if (std::holds_alternative<std::vector<TracedEvent>>(attempt)) {
    throw Error("--any and --shortest judge a path, and this is a trace; leave them out");
  }
  return rules_for(maze, {.moves = options.moves, .corners = options.corners});
}

}  // namespace

Verdict check(const Maze& maze, const Attempt& attempt, const CheckOptions& options) {
  const Grid searched = cells_to_search(maze);
  const Question question{maze,
                          searched,
                          maze.frame,
                          maze.start(),
                          {maze.goals().begin(), maze.goals().end()},
                          options.accept,
                          rules_to_check_by(maze, attempt, options)};
  Verdict verdict = judge_any(question, attempt);
  if (!verdict.right()) verdict.hint = hint_for(question, attempt, options);
  return verdict;
}

}  // namespace mazeway
