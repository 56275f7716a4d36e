// The search of explorer.cpp, remembering dead ends, a leg at a time instead of a pass at a time.
// A leg is everything that the search does in one word of the bands: a vertical run, found with a
// bit scan or a carry, and one move out of the word.

#include "backtrack/walk.hpp"

#include <array>
#include <bit>

namespace mazeway {
namespace {

/// Where a run from `here` stops, if it goes on from each cell of `onwards`.
Word end_upwards(Word here, Word onwards) {
  return highest_bit(~onwards & bits_between(top_row, here));
}
Word end_downwards(Word here, Word onwards) { return (onwards + here) & ~onwards; }

/// Where the search stands: on a fresh cell, with `depth` legs behind it.
struct Standing {
  Spot spot;
  std::size_t depth = 0;
};

enum class Outcome { found, no_path, stack_full };

template <class DoorKind>
Outcome walk_until_full(Bands& bands, DoorKind doors, std::span<Leg> stack, Standing& standing) {
  Word* const fresh = bands.fresh();
  const Ways<DoorKind> ways{fresh, doors};
  const std::uint8_t* const holds_goal = bands.holds_goal();
  const std::size_t stride = bands.stride();
  const std::array<std::size_t, 4> word_offsets{-stride, 1, stride, -std::size_t{1}};
  std::size_t word = standing.spot.word;
  Word here = standing.spot.cell;
  int row = index_of(here);
  Leg* top = stack.data() + standing.depth;

  const auto push = [&](Word last, Move exit) {
    *top++ = {index_of(last) - row, exit};
    row = index_of(last);
    here = last;
  };
  const auto turn = [&](Word last, Move exit) {
    push(last, exit);
    word += static_cast<std::size_t>(offset(exit).col);
  };
  const auto cross = [&](Word last, Move exit) {
    push(last, exit);
    bands.enter(word += word_offsets[static_cast<std::size_t>(exit)]);
    here ^= outer_bits;
    row ^= word_bits - 1;
  };
  const auto stop = [&](Outcome outcome) {
    standing = {{word, here}, static_cast<std::size_t>(top - stack.data())};
    return outcome;
  };
  const auto arrive = [&](Word goal, Word run) {
    fresh[word] ^= run ^ goal;
    push(goal, Move::up);
    return stop(Outcome::found);
  };

  while (top != stack.data() + stack.size()) {
    const Word right = ways.right(word);
    const Word left = ways.left(word);
    Word taken = 0;

    if ((here & (ways.up(word) | top_row)) != 0) {
      const Word end = end_upwards(here, ways.up(word));
      const Word run = bits_between(end, here);
      if (holds_goal[word] != 0) [[unlikely]] {
        const Word goals = bands.goals_in(word) & run;
        if (goals != 0) return arrive(highest_bit(goals), bits_between(highest_bit(goals), here));
      }
      if (end == top_row && ways.crosses_up(word, stride) != 0) [[unlikely]] {
        fresh[word] ^= run;
        cross(top_row, Move::up);
        continue;
      }
      // The cells beyond the last turning are a dead end, which needs no popping.
      taken = run ^ here;
      if (const Word turnings = taken & (left | right)) [[likely]] {
        const Word last = lowest_bit(turnings);
        fresh[word] ^= run;
        (last & right) != 0 ? turn(last, Move::right) : turn(last, Move::left);
        continue;
      }
    }

    // A level step needs no search for the run's end.
    if ((here & right) != 0 && holds_goal[word] == 0) {
      fresh[word++] ^= here | taken;
      *top++ = {0, Move::right};
      continue;
    }

    const Word end = end_downwards(here, ways.down(word) & ~right);
    Word run = bits_between(here, end);
    if (holds_goal[word] != 0) [[unlikely]] {
      const Word goals = bands.goals_in(word) & run;
      if (goals != 0) return arrive(lowest_bit(goals), bits_between(here, lowest_bit(goals)));
    }
    fresh[word] ^= run | taken;
    if ((end & right) != 0) {
      turn(end, Move::right);
    } else if (end == bottom_row && ways.crosses_down(word, stride) != 0) [[unlikely]] {
      cross(bottom_row, Move::down);
    } else if ((run & left) != 0) [[likely]] {
      turn(highest_bit(run & left), Move::left);
    } else {
      // Pop to a leg with a fresh neighbour, and take it anew: it now turns another way.
      do {
        if (top == stack.data()) return Outcome::no_path;
        const Leg leg = *--top;
        word -= word_offsets[static_cast<std::size_t>(leg.exit())];
        row -= leg.in(leg_drops);
        run = std::rotl(leg.in(leg_shapes), row);
      } while ((run & (ways.right(word) | ways.left(word) | ways.down(word) |
                       ways.crosses_down(word, stride))) == 0);
      fresh[word] |= run;
      row &= word_bits - 1;
      here = bit(row);
    }
  }
  return stop(Outcome::stack_full);
}

MAZEWAY_DISPATCH Outcome walk_cells(Bands& bands, std::span<Leg> stack, Standing& standing) {
  return walk_until_full(bands, NoDoors{}, stack, standing);
}

MAZEWAY_DISPATCH Outcome walk_rooms(Bands& bands, std::span<Leg> stack, Standing& standing) {
  return walk_until_full(bands, *bands.doors(), stack, standing);
}

}  // namespace

std::span<const Leg> walk(Bands& bands, Spot start, std::vector<Leg>& stack) {
  Standing standing{start};
  while (true) {
    switch ((bands.doors() ? walk_rooms : walk_cells)(bands, stack, standing)) {
      case Outcome::found: return std::span{stack}.first(standing.depth);
      case Outcome::no_path: return {};
      case Outcome::stack_full: stack.resize(stack.size() * 2 + 1024);
    }
  }
}

}  // namespace mazeway
