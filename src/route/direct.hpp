#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include <mazeway/cell.hpp>
#include <mazeway/rules.hpp>

namespace mazeway {

/// One move, made any number of times.
struct Stretch {
  Move move;
  int count;
};

/// The plainest way between two cells on open ground: with eight moves the diagonal and then the
/// straight part, with four the column and then the row. Either part may be empty.
inline std::array<Stretch, 2> direct_way(Moves moves, Cell from, Cell to) {
  const int rows = std::abs(from.row - to.row);
  const int cols = std::abs(from.col - to.col);
  const Move upright = from.row < to.row ? Move::down : Move::up;
  const Move level = from.col < to.col ? Move::right : Move::left;
  if (moves == Moves::four) return {{{upright, rows}, {level, cols}}};
  return {{{move_towards(from, to), std::min(rows, cols)},
           {rows > cols ? upright : level, std::abs(rows - cols)}}};
}

/// Whether that way is open, and cuts no corner. `is_open` is asked only of cells between the ends.
template <class IsOpen>
bool is_direct(Moves moves, Cell from, Cell to, IsOpen is_open) {
  for (const auto [move, count] : direct_way(moves, from, to)) {
    const Cell step = offset(move);
    if (is_diagonal(move)) {
      for (int i = 0; i < count; ++i, from = from + step) {
        const Cell next = from + step;
        if (!is_open({from.row, next.col}) || !is_open({next.row, from.col}) || !is_open(next))
          return false;
      }
    } else {
      for (int i = 0; i < count; ++i) {
        if (!is_open(from = from + step)) return false;
      }
    }
  }
  return true;
}

}  // namespace mazeway
