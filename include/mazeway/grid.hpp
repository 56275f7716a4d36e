#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include <mazeway/cell.hpp>
#include <mazeway/journal.hpp>

namespace mazeway {

/// Sixty-four cells of a row. Column `c` is bit `c % 64` of word `c / 64`, and 1 is open.
using Word = std::uint64_t;

enum class Fill : bool { walls, open };

/// Which cells are open, at a bit a cell. A search never changes it, so threads may share one
/// as long as nobody edits it during a search.
class Grid {
 public:
  static constexpr std::uint64_t max_cells = std::uint64_t{1} << 32U;
  static constexpr int max_side = 1 << 28;

  /// Throws unless a grid may have this size. Call it before allocating for a size from a file.
  static void check_size(std::int64_t rows, std::int64_t cols);

  static constexpr std::size_t words_for(int cols) {
    return (static_cast<std::size_t>(cols) + 63) / 64;
  }

  /// No cells.
  Grid() = default;
  Grid(int rows, int cols, Fill fill = Fill::open);
  /// Takes `words_for(cols)` words a row. Bits past the last column are ignored.
  Grid(int rows, int cols, std::vector<Word> words);
  /// From rows of equal length, in which '#' is a wall and all else is open.
  Grid(std::initializer_list<std::string_view> rows);

  Grid(const Grid&) = default;
  Grid& operator=(const Grid&) = default;
  /// A grid that was moved from has no cells.
  Grid(Grid&& other) noexcept;
  Grid& operator=(Grid&& other) noexcept;
  ~Grid() = default;

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }
  [[nodiscard]] std::uint64_t size() const {
    return static_cast<std::uint64_t>(rows_) * static_cast<std::uint64_t>(cols_);
  }
  [[nodiscard]] std::uint64_t count_open() const;

  [[nodiscard]] bool contains(Cell cell) const {
    return static_cast<unsigned>(cell.row) < static_cast<unsigned>(rows_) &&
           static_cast<unsigned>(cell.col) < static_cast<unsigned>(cols_);
  }

  /// False for a wall and for any cell outside the grid.
  [[nodiscard]] bool is_open(Cell cell) const {
    const auto col = static_cast<unsigned>(cell.col);
    return contains(cell) && ((row(cell.row)[col / 64] >> (col % 64)) & 1U) != 0;
  }

  /// Throws, calling the cell by its `role` ("start", "goal"), if it is outside or a wall.
  void check_end(Cell cell, std::string_view role) const;

  /// Throws if the cell is outside.
  void set_open(Cell cell, bool open);
  void open(Cell cell) { set_open(cell, true); }
  void close(Cell cell) { set_open(cell, false); }

  /// The words of a row inside the grid. Bits past the last column are 0.
  [[nodiscard]] std::span<const Word> row(int index) const {
    return {words_.data() + static_cast<std::size_t>(index) * words_for(cols_), words_for(cols_)};
  }
  /// All the rows, one after another.
  [[nodiscard]] std::span<const Word> words() const { return words_; }

  [[nodiscard]] const Journal& journal() const { return journal_; }

  friend bool operator==(const Grid& a, const Grid& b) {
    return a.cols_ == b.cols_ && a.words_ == b.words_;
  }

 private:
  int rows_ = 0;
  int cols_ = 0;
  std::vector<Word> words_;
  Journal journal_;
};

}  // namespace mazeway
