#include "route/beeline.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

/// One of the two moves that a shortest path across an empty map mixes, in any order.
struct Share {
  Cell step;
  int count;
};

std::array<Share, 2> shares_of(Cell shift, Moves moves) {
  const Share down{{shift.row < 0 ? -1 : 1, 0}, std::abs(shift.row)};
  const Share across{{0, shift.col < 0 ? -1 : 1}, std::abs(shift.col)};
  if (moves == Moves::four) return {down, across};
  const Share diagonal{down.step + across.step, std::min(down.count, across.count)};
  const Share longer = down.count > across.count ? down : across;
  return {diagonal, Share{longer.step, longer.count - diagonal.count}};
}

}  // namespace

/// Whether a route may enter `from` by the reverse of `step`.
bool Beeline::allows(Cell from, Cell step, double least_cost) const {
  const Cell to = from + step;
  if (!grid_.is_open(to) || (costs_ != nullptr && (*costs_)[from] != least_cost)) return false;
  // Beside a straight move, these are its own two ends.
  const int walls =
      int{!grid_.is_open({from.row, to.col})} + int{!grid_.is_open({to.row, from.col})};
  return walls <= static_cast<int>(rules_.corners);
}

[[gnu::flatten]] std::optional<Path> Beeline::find(Cell start, Cell goal, double least_cost) {
  const std::array<Share, 2> shares = shares_of(start - goal, rules_.moves);
  const auto width = static_cast<std::size_t>(shares[1].count) + 1;
  const auto place = [width](std::array<int, 2> made) { return made[0] * width + made[1]; };
  const auto is_dead = [&](std::size_t at) {
    return at / word_bits < dead_.size() && ((dead_[at / word_bits] >> (at % word_bits)) & 1U) != 0;
  };
  trail_.clear();
  dead_.clear();
  Cell here = goal;
  std::array<int, 2> made{};
  const auto advance = [&](std::uint8_t kind) {
    std::array<int, 2> next = made;
    if (++next[kind] > shares[kind].count || is_dead(place(next)) ||
        !allows(here, shares[kind].step, least_cost)) {
      return false;
    }
    made = next;
    here = here + shares[kind].step;
    trail_.push_back(kind);
    return true;
  };
  // A* would expand each of these dead ends too, so giving up here wastes only a share of its time.
  const std::int64_t area = std::int64_t{shares[0].count} * shares[1].count;
  std::int64_t patience = 64 + 2 * std::int64_t{shares[0].count + shares[1].count} + area / 8;
  while (here != start) {
    const std::uint8_t habit = trail_.empty() ? 0 : trail_.back();
    if (advance(habit) || advance(habit ^ 1U)) continue;
    if (trail_.empty() || --patience < 0) return std::nullopt;
    dead_.resize(std::max(dead_.size(), place(made) / word_bits + 1));
    dead_[place(made) / word_bits] |= Word{1} << (place(made) % word_bits);
    --made[habit];
    here = here - shares[habit].step;
    trail_.pop_back();
  }

  runs_.clear();
  std::ranges::reverse(trail_);
  for (const std::uint8_t kind : trail_) {
    const Move move = move_towards(shares[kind].step, {});
    if (runs_.empty() || runs_.back().move() != move || runs_.back().length() == Run::max_length) {
      runs_.emplace_back(move, 1);
    } else {
      runs_.back() = {move, runs_.back().length() + 1};
    }
  }
  Path path{start, runs_};
  path.set_cost(path.length() * least_cost);
  return path;
}

}  // namespace mazeway
