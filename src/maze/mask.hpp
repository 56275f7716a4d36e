#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <mazeway/grid.hpp>

namespace mazeway {

/// A set of pixels, laid out as a grid's cells are, for work on whole words. Bits past the last
/// column are 0. Two masks that are combined must be of one size.
class Mask {
 public:
  Mask() = default;
  /// An empty set.
  Mask(int rows, int cols);
  /// The open cells.
  explicit Mask(const Grid& grid);

  [[nodiscard]] Grid to_grid() &&;

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }
  [[nodiscard]] std::span<Word> row(int index) { return {&words_[index * width_], width_}; }
  [[nodiscard]] std::span<const Word> row(int index) const {
    return {&words_[index * width_], width_};
  }

  /// False outside.
  [[nodiscard]] bool has(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.col >= 0 && cell.col < cols_ &&
           ((row(cell.row)[cell.col / 64] >> (cell.col % 64)) & 1U) != 0;
  }
  [[nodiscard]] std::int64_t count() const;

  void add(Cell cell) { add(cell.row, cell.col, cell.col + 1); }
  void remove(Cell cell) { row(cell.row)[cell.col / 64] &= ~(Word{1} << (cell.col % 64)); }
  /// Adds the columns from `begin` up to `end`.
  void add(int row_index, int begin, int end);

  Mask& operator&=(const Mask& other);
  Mask& operator|=(const Mask& other);
  Mask& operator-=(const Mask& other);
  friend Mask operator&(Mask a, const Mask& b) { return std::move(a &= b); }
  friend Mask operator|(Mask a, const Mask& b) { return std::move(a |= b); }
  friend Mask operator-(Mask a, const Mask& b) { return std::move(a -= b); }
  friend Mask operator~(Mask mask);
  friend bool operator==(const Mask&, const Mask&) = default;

  /// The part of this size whose top left is at `corner`. It may reach outside, where it is empty.
  [[nodiscard]] Mask window(Cell corner, int rows, int cols) const;
  [[nodiscard]] Mask moved(Cell by) const { return window(by * -1, rows_, cols_); }

  /// With every pixel within `radius` of it, by an octagon that stands in for a disc.
  [[nodiscard]] Mask grown(int radius) const;
  /// Without every pixel within `radius` of one that it lacks.
  [[nodiscard]] Mask shrunk(int radius) const { return ~(~*this).grown(radius); }

 private:
  /// Adds each pixel that `source` has `offset` further on.
  void add_from(const Mask& source, Cell offset);
  void clear_padding();

  int rows_ = 0;
  int cols_ = 0;
  std::size_t width_ = 0;
  std::vector<Word> words_;
};

}  // namespace mazeway
