// The search of explorer.cpp, remembering dead ends, a leg at a time instead of a pass at a time.
// A leg is everything that the search does in one word of the bands: a vertical run, found with a
// carry or a bit scan, and one move out of the word. Taking a leg has no branch that depends on the
// maze, except at a dead end and at a band's edge.

#include <mazeway/find_path.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "backtrack/bands.hpp"
#include "backtrack/trail.hpp"
#include "grid/bits.hpp"
#include "grid/ends.hpp"

namespace mazeway {
namespace {

constexpr Word top_row = bit(0);
constexpr Word bottom_row = bit(word_bits - 1);

/// The cells that the search passes in one column, from `top` to `bottom`.
struct Stretch {
  Word top;
  Word bottom;

  [[nodiscard]] Word cells() const { return bits_between(top, bottom); }
  /// Given the end that it begins at.
  [[nodiscard]] Word last(Word first) const { return top ^ bottom ^ first; }
};

/// From `here` the search goes up as far as it can. If it cannot go up at all, it goes down until
/// it can turn right or is blocked.
Stretch stretch_from(Word here, Word column, Word right) {
  const Word climbs = column << 1U;
  const Word falls = (column >> 1U) & ~right & ~(climbs & here);
  return {highest_bit(~climbs & bits_between(top_row, here)), (falls + here) & ~falls};
}

/// The part of a run that begins at `first`, up to the last of the cells `wanted` in it.
Word up_to_last(Word run, Word first, Word wanted) {
  return (run & (first >> 1U)) != 0 ? bits_between(lowest_bit(wanted), first)
                                    : bits_between(first, highest_bit(wanted));
}

enum class Outcome { found, no_path, stack_full };

/// Where the search stands: on a fresh cell, with `depth` legs behind it.
struct Walker {
  Spot at;
  int band;
  std::size_t depth = 0;
  /// Once found, the goal's bit in the same word.
  Word goal = 0;
};

MAZEWAY_DISPATCH Outcome walk(Bands& bands, std::span<Leg> stack, Walker& walker) {
  Word* const fresh = bands.words();
  const std::size_t stride = bands.stride();
  const std::array<std::size_t, 4> word_offsets{-stride, 1, stride, -std::size_t{1}};
  std::size_t word = walker.at.word;
  Word here = walker.at.cell;
  int band = walker.band;
  Leg* top = stack.data() + walker.depth;

  const auto fresh_above = [&] { return bands.reach(band - 1) ? fresh[word - stride] >> 63U : 0; };
  const auto fresh_below = [&] { return bands.reach(band + 1) ? fresh[word + stride] << 63U : 0; };
  const auto stop = [&](Outcome outcome, Word goal = 0) {
    walker = {{word, here}, band, static_cast<std::size_t>(top - stack.data()), goal};
    return outcome;
  };

  while (top != stack.data() + stack.size() - 1) {
    const Word column = fresh[word];
    const Word left = fresh[word - 1];
    const Word right = fresh[word + 1];
    const Stretch stretch = stretch_from(here, column, right);
    Word run = stretch.cells();
    Word last = stretch.last(here);
    const int row = std::countr_zero(here);

    if ((run & outer_bits) != 0 || bands.may_hold_goal(word)) [[unlikely]] {
      const bool leaves_up = (run & top_row) != 0 && fresh_above() != 0;
      if (leaves_up) run = bits_between(top_row, here);
      if (const Word goals = bands.may_hold_goal(word) ? bands.goals_in(word) & run : 0) {
        return stop(Outcome::found, stretch.top != here ? highest_bit(goals) : lowest_bit(goals));
      }
      if (leaves_up || ((last & ~right & bottom_row) != 0 && fresh_below() != 0)) {
        const Move exit = leaves_up ? Move::up : Move::down;
        fresh[word] = column ^ run;
        *top++ = {row, exit, true};
        word += word_offsets[static_cast<std::size_t>(exit)];
        band += leaves_up ? -1 : 1;
        here = leaves_up ? bottom_row : top_row;
        continue;
      }
    }

    fresh[word] = column ^ run;
    if (((left | right) & last) != 0) [[likely]] {
      const Word other_ways = (((left | right) & run) ^ last) | (left & right & last) |
                              (((column >> 1U) | bottom_row) & stretch.bottom);
      const std::size_t leftwards = (right & last) == 0 ? 2 : 0;
      *top++ = {row, static_cast<Move>(1 + leftwards), other_ways != 0};
      word += 1 - leftwards;
      here = last;
      continue;
    }

    // A dead end. Back up to the last cell with a fresh neighbour, make its run fresh again as far
    // as that cell, and take the leg anew: it now stops there, and turns the new way.
    while (true) {
      Word ways = run & (fresh[word - 1] | fresh[word + 1] | (fresh[word] >> 1U));
      if ((run & bottom_row) != 0) ways |= fresh_below();
      if (ways != 0) {
        fresh[word] |= up_to_last(run, here, ways);
        break;
      }
      int next_row = std::countr_zero(here);
      for (;; next_row = top->row()) {
        if (top == stack.data()) return stop(Outcome::no_path);
        --top;
        word -= word_offsets[static_cast<std::size_t>(top->exit())];
        if (top->fork()) break;
      }
      band -= offset(top->exit()).row;
      here = bit(top->row());
      last = bit(top->last_row(next_row));
      run = bits_between(std::min(here, last), std::max(here, last));
    }
  }
  return stop(Outcome::stack_full);
}

}  // namespace

struct Backtracker::Scratch {
  const Grid* grid = nullptr;
  Bands bands;
  std::vector<Leg> stack = std::vector<Leg>(1024);
};

Backtracker::Backtracker(const Grid& grid) : scratch_(std::make_unique<Scratch>()) {
  scratch_->grid = &grid;
}
Backtracker::Backtracker(Backtracker&& other) noexcept = default;
Backtracker& Backtracker::operator=(Backtracker&& other) noexcept = default;
Backtracker::~Backtracker() = default;

std::optional<Path> Backtracker::find_path(Cell start, std::span<const Cell> goals) {
  auto& [grid, bands, stack] = *scratch_;
  check_ends(*grid, start, goals);
  bands.reset(*grid, start, goals);
  Walker walker{bands.spot(start), start.row / word_bits};
  bands.reach(walker.band);
  Outcome outcome{};
  while ((outcome = walk(bands, stack, walker)) == Outcome::stack_full) {
    stack.resize(2 * stack.size());
  }
  if (outcome == Outcome::no_path) return std::nullopt;
  const int row = std::countr_zero(walker.at.cell);
  stack[walker.depth] = {row, Move::up, false};
  return path_along(start, std::span{stack}.first(walker.depth + 1),
                    std::countr_zero(walker.goal) - row);
}

std::optional<Path> find_path(const Grid& grid, Cell start, std::span<const Cell> goals) {
  return Backtracker{grid}.find_path(start, goals);
}

std::optional<Path> find_path(const Grid& grid, Cell start, Cell goal) {
  return find_path(grid, start, std::span{&goal, 1});
}

}  // namespace mazeway
