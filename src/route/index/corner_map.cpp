#include "route/index/corner_map.hpp"

#include <span>

#include "route/direct.hpp"

namespace mazeway::indexing {
namespace {

BitPlane without(BitPlane plane, const BitPlane& unwanted) {
  for (Spot index = 0; index < static_cast<Spot>(plane.words()); ++index) {
    plane.word(index) &= ~unwanted.word(index);
  }
  return plane;
}

/// With eight moves, for each set of open diagonal neighbours; and last, with four moves.
constexpr auto all_turns = [] {
  std::array<Turns, 17> table{};
  for (unsigned open = 0; open < 16; ++open) table[open] = taut_turns(Moves::eight, open);
  table.back() = taut_turns(Moves::four, 0);
  return table;
}();

}  // namespace

BitPlane corners_of(const BitPlane& open) {
  BitPlane corners{Layout{open}};
  for (Spot index = open.word_of(0); index < open.word_of(open.rows()); ++index) {
    const auto towards = [&](Spot next) {
      return open.word(next) &
             ((open.lefts(index) & ~open.lefts(next)) | (open.rights(index) & ~open.rights(next)));
    };
    corners.word(index) =
        open.word(index) & (towards(index - open.row_words()) | towards(index + open.row_words()));
  }
  return corners;
}

CornerMap::CornerMap(const BitPlane& open, const BitPlane& corners, Moves moves)
    : open_(open),
      moves_(moves),
      plain_(without(open, corners)),
      plain_turned_(plain_.transposed()),
      numbering_(corners),
      row_has_corner_(static_cast<std::size_t>(open.rows())),
      column_has_corner_(static_cast<std::size_t>(open.cols())) {
  cells_.reserve(size());
  for (Spot index = open.word_of(0); index < open.word_of(open.rows()); ++index) {
    for_each_spot(index, corners.word(index), [&](Spot at) { cells_.push_back(open.cell(at)); });
  }
  for (const Cell cell : cells_) {
    row_has_corner_[static_cast<std::size_t>(cell.row)] = true;
    column_has_corner_[static_cast<std::size_t>(cell.col)] = true;
  }
}

std::size_t CornerMap::bytes() const {
  return plain_.bytes() + plain_turned_.bytes() + numbering_.bytes() +
         std::span{cells_}.size_bytes();
}

const Turns& CornerMap::turns(Node node) const {
  if (moves_ == Moves::four) return all_turns.back();
  unsigned open_diagonals = 0;
  for (unsigned i = 0; i < 4; ++i) {
    const Cell diagonal = cells_[node] + offset(static_cast<Move>(4 + i));
    open_diagonals |= unsigned{open_[open_.spot(diagonal)]} << i;
  }
  return all_turns[open_diagonals];
}

bool CornerMap::is_direct(Cell from, Cell to) const {
  return mazeway::is_direct(moves_, from, to, [&](Cell cell) { return open_[open_.spot(cell)]; });
}

}  // namespace mazeway::indexing
