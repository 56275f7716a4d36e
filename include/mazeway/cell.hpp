#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>

namespace mazeway {

/// A place on a grid, counted from 0 at the top left. Cells sort in reading order.
struct Cell {
  int row = 0;
  int col = 0;

  friend constexpr auto operator<=>(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.col + b.col}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.col - b.col}; }
  friend constexpr Cell operator*(Cell a, int times) { return {a.row * times, a.col * times}; }
};

/// "ROW,COL".
std::string to_string(Cell cell);
std::ostream& operator<<(std::ostream& out, Cell cell);

/// A pair of ends to find a path between.
struct Query {
  Cell start;
  Cell goal;
};

/// The eight moves: the straight ones clockwise, then the diagonal that follows each.
enum class Move : std::uint8_t { up, right, down, left, up_right, down_right, down_left, up_left };

inline constexpr std::array<Move, 4> straight_moves{Move::up, Move::right, Move::down, Move::left};

// Inside their functions, these tables would be copied to the stack at every call.
namespace detail {
inline constexpr std::array<Cell, 8> offsets{
    {{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
inline constexpr std::array<Move, 9> moves_by_signs{Move::up_left,   Move::up,   Move::up_right,
                                                    Move::left,      Move::up,   Move::right,
                                                    Move::down_left, Move::down, Move::down_right};
}  // namespace detail

/// What `move` adds to a cell.
constexpr Cell offset(Move move) { return detail::offsets[static_cast<std::size_t>(move)]; }

constexpr bool is_diagonal(Move move) { return move >= Move::up_right; }

constexpr Move opposite(Move move) { return static_cast<Move>(static_cast<unsigned>(move) ^ 2U); }

/// The move whose offset has the signs of `to - from`. The two cells must differ.
constexpr Move move_towards(Cell from, Cell to) {
  const auto side = [](int a, int b) { return std::size_t{b >= a} + std::size_t{b > a}; };
  return detail::moves_by_signs[3 * side(from.row, to.row) + side(from.col, to.col)];
}

}  // namespace mazeway
