#pragma once

#include <span>
#include <vector>

#include <mazeway/check.hpp>

namespace mazeway {

/// The question that an answer is held against: a maze, read with this frame and these ends.
struct Question {
  const Maze& maze;
  /// The cells that backtracking may enter.
  const Grid& searched;
  Frame frame;
  Cell start;
  std::vector<Cell> goals;
  Accept accept;
  Rules rules;
};

Verdict judge(const Question& question, NoPath);
Verdict judge(const Question& question, std::vector<Position> walk);
Verdict judge(const Question& question, const std::vector<Move>& moves);
Verdict judge(const Question& question, const std::vector<TracedEvent>& trace);

}  // namespace mazeway
