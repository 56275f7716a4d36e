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
  find_all_stops();
}

Lane Lane::reversed() const {
  Lane lane;
  lane.width_ = width_;
  lane.origin_ = walls_.size() * word_bits - 1 - origin_;
  std::ranges::transform(shifts_, lane.shifts_.begin(), std::negate<>{});
  lane.walls_.resize(walls_.size());
  reverse_plane(walls_, lane.walls_.data());
  lane.find_all_stops();
  return lane;
}

void Lane::set_open(Cell cell, bool open) {
  const std::size_t word = place(cell) / word_bits;
  const Word mask = Word{1} << place(cell) % word_bits;
  walls_[word] = open ? walls_[word] & ~mask : walls_[word] | mask;
  for (const std::size_t near : {word - width_, word, word + width_}) find_stops(near, near + 2);
}

void Lane::set_goal(Cell cell, bool goal) {
  const std::size_t word = place(cell) / word_bits;
  if (goal) {
    stops_[word] |= Word{1} << place(cell) % word_bits;
  } else {
    find_stops(word, word + 1);
  }
}

void Lane::find_stops(std::size_t first_word, std::size_t last_word) {
  const Word* const walls = walls_.data();
  const std::size_t width = width_;
  const auto wall_ends = [&](std::size_t word) {
    return ~walls[word] & (walls[word] << 1U | walls[word - 1] >> 63U);
  };
  last_word = std::min(last_word, walls_.size() - width - margin);
  for (std::size_t word = std::max(first_word, width + margin); word < last_word; ++word) {
    stops_[word] = ~walls[word] & (wall_ends(word - width) | wall_ends(word + width));
  }
}

void Lane::find_all_stops() {
  stops_.resize(walls_.size());
  find_stops(0, walls_.size());
}

}  // namespace mazeway
