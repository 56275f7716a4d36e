#include "route/uniform/lane.hpp"

#include <algorithm>
#include <functional>

#include "grid/transpose.hpp"

namespace mazeway {
namespace {

/// Words of wall before the line of wall above the grid, and after the one below it.
constexpr std::size_t margin = 2;

constexpr Word reverse_bits(Word word) {
  for (const unsigned span : {1U, 2U, 4U}) {
    const Word low_halves = all_bits / ((Word{1} << span) + 1);
    word = ((word >> span) & low_halves) | ((word & low_halves) << span);
  }
  return __builtin_bswap64(word);
}

MAZEWAY_DISPATCH void reverse_plane(const std::vector<Word>& from, Word* to) {
  std::transform(from.rbegin(), from.rend(), to, reverse_bits);
}

}  // namespace

std::pair<Lane, Lane> Lane::both_ways(const Grid& grid, Move move) {
  Lane forth{grid, move};
  Lane back = forth.reversed();
  for (Lane* lane : {&forth, &back}) lane->pockets_ = {lane->walls_, lane->width_, margin};
  forth.find_stops(back);
  back.find_stops(forth);
  return {std::move(forth), std::move(back)};
}

Lane::Lane(const Grid& grid, Move move) {
  const bool along_rows = move == Move::right;
  const auto lines = static_cast<std::size_t>(along_rows ? grid.rows() : grid.cols());
  width_ = Grid::words_for((along_rows ? grid.cols() : grid.rows()) + 1);
  origin_ = (margin + width_) * word_bits;
  for (std::size_t i = 0; i < shifts_.size(); ++i) {
    const Cell by = offset(static_cast<Move>(i));
    shifts_[i] = static_cast<std::size_t>(along_rows ? by.row : by.col) * width_ * word_bits +
                 static_cast<std::size_t>(along_rows ? by.col : by.row);
  }
  walls_.assign((lines + 2) * width_ + 2 * margin, all_bits);
  Word* const first_line = &walls_[margin + width_];
  if (along_rows) {
    for (std::size_t row = 0; row < lines; ++row) {
      std::ranges::transform(grid.row(static_cast<int>(row)), first_line + row * width_,
                             std::bit_not<>{});
    }
  } else {
    std::vector<Word> band(Grid::words_for(grid.cols()) * word_bits);
    for (std::size_t word = 0; word < Grid::words_for(grid.rows()); ++word) {
      transpose_band(grid, static_cast<int>(word) * word_bits, 1, band.data());
      for (std::size_t col = 0; col < lines; ++col) first_line[col * width_ + word] = ~band[col];
    }
  }
}

Lane Lane::reversed() const {
  Lane lane;
  lane.width_ = width_;
  lane.origin_ = walls_.size() * word_bits - 1 - origin_;
  std::ranges::transform(shifts_, lane.shifts_.begin(), std::negate<>{});
  lane.walls_.resize(walls_.size());
  reverse_plane(walls_, lane.walls_.data());
  return lane;
}

void Lane::find_stops(const Lane& opposite) {
  // Until a word's stops are found, it holds the opposite lane's pockets.
  stops_.resize(walls_.size());
  reverse_plane(opposite.pockets_.plane(), stops_.data());
  const Word* const pockets = pockets_.plane().data();
  const std::size_t width = width_;
  for (std::size_t word = margin + width, end = walls_.size() - word; word < end; ++word) {
    stops_[word] = ~walls_[word] & ((wall_ends(word - width) & ~pockets[word - width]) |
                                    (wall_ends(word + width) & ~stops_[word + width]));
  }
}

void Lane::set_open(Cell cell, bool open) {
  const std::size_t edited = place(cell) / word_bits;
  const Word mask = Word{1} << place(cell) % word_bits;
  walls_[edited] = open ? walls_[edited] & ~mask : walls_[edited] | mask;
  for (const std::size_t near : {edited - width_, edited, edited + width_}) {
    for (const std::size_t word : {near, near + 1}) {
      if (word < margin + width_ || word + width_ + margin >= walls_.size()) continue;
      stops_[word] = ~walls_[word] & (wall_ends(word - width_) | wall_ends(word + width_));
    }
  }
}

void Lane::reopen_pockets(Cell cell, std::optional<Cell> start, Lane& opposite, UndoLog& log) {
  const std::size_t line = width_ * word_bits;
  const std::size_t last_place = walls_.size() * word_bits - 1;
  // Pockets nest, so the start is in one if it lies straight before it. Place 0 is a wall.
  std::size_t shadow = start ? place(*start) : 0;
  for (std::size_t at = place(cell); const auto pocket = pockets_.remove(at, log); at += line) {
    while (shadow < pocket->first && (bits_from(walls_.data(), shadow) & 1U) == 0) shadow += line;
    if (pocket->first <= shadow && shadow <= pocket->last) return;
    add_stop(pocket->first + line, log);
    opposite.add_stop(last_place - pocket->last - line, log);
  }
}

}  // namespace mazeway
