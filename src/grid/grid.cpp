#include <mazeway/grid.hpp>

#include <bit>
#include <string>
#include <utility>

#include <mazeway/error.hpp>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

std::string size_text(std::int64_t rows, std::int64_t cols) {
  return std::to_string(rows) + " rows by " + std::to_string(cols) + " columns";
}

std::size_t checked_word_count(int rows, int cols) {
  Grid::check_size(rows, cols);
  return static_cast<std::size_t>(rows) * Grid::words_for(cols);
}

MAZEWAY_DISPATCH std::uint64_t count_bits(std::span<const Word> words) {
  std::uint64_t count = 0;
  for (const Word word : words) count += static_cast<std::uint64_t>(std::popcount(word));
  return count;
}

}  // namespace

void Grid::check_size(std::int64_t rows, std::int64_t cols) {
  if (rows < 1 || cols < 1) {
    throw Error("a grid of " + size_text(rows, cols) + " has no cells");
  }
  if (rows > max_side || cols > max_side || static_cast<std::uint64_t>(rows * cols) > max_cells) {
    throw Error(size_text(rows, cols) + " is past the limit of 2^32 cells and 2^28 a side");
  }
}

Grid::Grid(int rows, int cols, Fill fill)
    : Grid(rows, cols,
           std::vector<Word>(checked_word_count(rows, cols), fill == Fill::open ? all_bits : 0)) {}

Grid::Grid(int rows, int cols, std::vector<Word> words)
    : rows_(rows), cols_(cols), words_(std::move(words)) {
  if (words_.size() != checked_word_count(rows, cols)) {
    throw Error("a grid of " + size_text(rows, cols) + " needs words_for(cols) words a row");
  }
  const Word inside = low_bits((cols - 1) % word_bits + 1);
  for (std::size_t end = words_for(cols); end <= words_.size(); end += words_for(cols)) {
    words_[end - 1] &= inside;
  }
}

Grid::Grid(std::initializer_list<std::string_view> rows)
    : Grid(static_cast<int>(rows.size()),
           rows.size() == 0 ? 0 : static_cast<int>(rows.begin()->size())) {
  Cell cell;
  for (const std::string_view text : rows) {
    if (std::ssize(text) != cols_) throw Error("a grid's rows must be of equal length");
    for (cell.col = 0; cell.col < cols_; ++cell.col) {
      set_open(cell, text[static_cast<std::size_t>(cell.col)] != '#');
    }
    ++cell.row;
  }
}

Grid::Grid(Grid&& other) noexcept { *this = std::move(other); }

Grid& Grid::operator=(Grid&& other) noexcept {
  rows_ = std::exchange(other.rows_, 0);
  cols_ = std::exchange(other.cols_, 0);
  words_ = std::exchange(other.words_, {});
  journal_.restart();
  other.journal_.restart();
  return *this;
}

std::uint64_t Grid::count_open() const { return count_bits(words_); }

void Grid::check_end(Cell cell, std::string_view role) const {
  if (is_open(cell)) return;
  const std::string end = "the " + std::string{role} + ' ' + to_string(cell);
  throw Error(contains(cell) ? end + " is on a wall; choose an open cell"
                             : end + " is outside the grid of " + size_text(rows_, cols_));
}

void Grid::set_open(Cell cell, bool open) {
  if (!contains(cell)) check_end(cell, "cell");
  if (is_open(cell) == open) return;
  journal_.record(cell, size());
  words_[static_cast<std::size_t>(cell.row) * words_for(cols_) +
         static_cast<std::size_t>(cell.col / word_bits)] ^= bit(cell.col % word_bits);
}

}  // namespace mazeway
