#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <mazeway/cell.hpp>
#include <mazeway/rules.hpp>

namespace mazeway::indexing {

/// Which way one cell lies from another, in sixteenths clockwise from up. An even heading is
/// exactly along a move; an odd one is anywhere between two.
using Heading = std::uint16_t;
/// A bit for each heading.
using Headings = std::uint16_t;

inline constexpr unsigned heading_count = 16;

constexpr Heading turned_round(Heading heading) { return heading ^ (heading_count / 2); }

constexpr Heading heading_of(Cell offset) {
  const int rows = offset.row < 0 ? -offset.row : offset.row;
  const int cols = offset.col < 0 ? -offset.col : offset.col;
  const int from_up = int{cols > 0} + int{cols >= rows} + int{cols > rows} + int{rows == 0};
  const int on_right = offset.row > 0 ? 8 - from_up : from_up;
  return static_cast<Heading>(offset.col < 0 ? 16 - on_right : on_right);
}

/// Whether a path through a cell could be shortened, if its neighbours on the path lie `a` and `b`
/// eighths clockwise from up. Bit `i` of `open_diagonals` is the cell at `2i + 1` eighths.
constexpr bool is_slack(Moves moves, unsigned open_diagonals, unsigned a, unsigned b) {
  const unsigned angle = (b - a) % 8;
  if (angle == 0 || moves == Moves::four) return angle == 0;
  if (angle != 2) return angle == 1;
  return a % 2 == 1 || ((open_diagonals >> (a % 8 / 2)) & 1U) != 0;
}

/// For each heading, those that a shortest path through a cell can have on its other side.
/// The way to a cell in sight may begin with either of its moves, so none of them may be slack.
using Turns = std::array<Headings, heading_count>;

constexpr Turns taut_turns(Moves moves, unsigned open_diagonals) {
  const unsigned span = moves == Moves::four ? 4 : 2;
  const auto first_moves = [&](unsigned heading) {
    return std::array{heading / span * span / 2, (heading + span - 1) / span * span / 2};
  };
  Turns turns{};
  for (unsigned in = 0; in < heading_count; ++in) {
    for (unsigned out = 0; out < heading_count; ++out) {
      bool slack = false;
      for (const unsigned a : first_moves(in)) {
        for (const unsigned b : first_moves(out)) {
          slack |= is_slack(moves, open_diagonals, a, b) || is_slack(moves, open_diagonals, b, a);
        }
      }
      if (!slack) turns[in] |= static_cast<Headings>(1U << out);
    }
  }
  return turns;
}

}  // namespace mazeway::indexing
