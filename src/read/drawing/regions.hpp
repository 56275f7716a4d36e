#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "maze/mask.hpp"

namespace mazeway {

/// A rectangle of pixels, with both corners in it. It starts as none.
struct Box {
  Cell first{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
  Cell last{-1, -1};

  [[nodiscard]] int rows() const { return last.row - first.row + 1; }
  [[nodiscard]] int cols() const { return last.col - first.col + 1; }
  [[nodiscard]] int longest() const { return std::max(rows(), cols()); }
  [[nodiscard]] std::int64_t area() const { return std::int64_t{rows()} * cols(); }
  [[nodiscard]] Cell middle() const { return first + Cell{(rows() - 1) / 2, (cols() - 1) / 2}; }
  [[nodiscard]] Box grown(int by) const { return {first - Cell{by, by}, last + Cell{by, by}}; }

  [[nodiscard]] bool overlaps(const Box& other) const {
    return first.row <= other.last.row && other.first.row <= last.row &&
           first.col <= other.last.col && other.first.col <= last.col;
  }
  [[nodiscard]] bool holds(Cell cell) const { return overlaps({cell, cell}); }
  [[nodiscard]] bool holds(const Box& other) const {
    return holds(other.first) && holds(other.last);
  }

  void include(const Box& other) {
    first = {std::min(first.row, other.first.row), std::min(first.col, other.first.col)};
    last = {std::max(last.row, other.last.row), std::max(last.col, other.last.col)};
  }
};

/// Calls `visit(begin, end)` for each run of set bits in a row.
template <class Visit>
void for_each_run(std::span<const Word> row, Visit visit) {
  int begin = -1;
  int first_col = 0;
  Word carry = 0;
  for (const Word word : row) {
    for (Word edges = word ^ (word << 1U | carry); edges != 0; edges &= edges - 1) {
      const int col = first_col + std::countr_zero(edges);
      if (begin >= 0) visit(begin, col);
      begin = begin >= 0 ? -1 : col;
    }
    carry = word >> 63U;
    first_col += 64;
  }
  if (begin >= 0) visit(begin, first_col);
}

template <class Visit>
void for_each_pixel(const Mask& mask, Visit visit) {
  for (int row = 0; row < mask.rows(); ++row) {
    for_each_run(mask.row(row), [&](int begin, int end) {
      for (int col = begin; col < end; ++col) visit(Cell{row, col});
    });
  }
}

/// The pixels of a mask that lie in a box.
Mask within(const Box& box, const Mask& mask);

/// The pixel of a mask that is nearest to `place`, if it has any.
std::optional<Cell> nearest_to(Cell place, const Mask& mask);

struct Region {
  Box box;
  std::int64_t area = 0;
  /// The runs that its rows fall into: a measure of how intricate it is.
  std::int64_t runs = 0;
  /// Its first pixel in reading order.
  Cell top;
};

/// A mask's connected parts, in reading order of their first pixels.
class Regions {
 public:
  /// Open ground is joined by sides alone, and so walls by corners too.
  enum class Joined : bool { by_sides, by_corners };

  Regions(const Mask& mask, Joined joined);

  [[nodiscard]] std::span<const Region> all() const { return regions_; }
  /// Null if the mask lacks that pixel.
  [[nodiscard]] const Region* at(Cell cell) const;
  /// The pixel of a region that is nearest to the middle of its box.
  [[nodiscard]] Cell middle_of(const Region& region) const;
  [[nodiscard]] std::size_t index_of(const Region& region) const {
    return &region - regions_.data();
  }

  /// The greatest first. Where there are not two, the rest are empty.
  [[nodiscard]] std::array<Region, 2> two_greatest(std::int64_t Region::*measure) const;

  /// The pixels of the regions that pass `test`.
  template <class Test>
  [[nodiscard]] Mask where(Test test) const {
    std::vector<bool> chosen;
    chosen.reserve(regions_.size());
    for (const Region& region : regions_) chosen.push_back(test(region));
    return pixels_of(chosen);
  }
  [[nodiscard]] Mask pixels_of(const std::vector<bool>& chosen) const;

 private:
  struct Span {
    int begin;
    int end;
    /// While the regions are being found, an earlier run of the same one.
    std::uint32_t region;
  };

  [[nodiscard]] std::span<const Span> runs_of(int row) const {
    return std::span{runs_}.subspan(row_starts_[row], row_starts_[row + 1] - row_starts_[row]);
  }
  void join(std::uint32_t a, std::uint32_t b);
  void number_regions();

  int rows_;
  int cols_;
  std::vector<Span> runs_;
  std::vector<std::uint32_t> row_starts_;
  std::vector<Region> regions_;
};

}  // namespace mazeway
