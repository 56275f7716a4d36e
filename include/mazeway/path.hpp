#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <vector>

#include <mazeway/cell.hpp>

namespace mazeway {

/// One move, made from 1 to `max_length` times, in two bytes.
class Run {
 public:
  static constexpr int max_length = 8191;

  Run() = default;
  constexpr Run(Move move, int length)
      : bits_(static_cast<std::uint16_t>(length * 8 + static_cast<int>(move))) {}

  [[nodiscard]] constexpr Move move() const { return static_cast<Move>(bits_ % 8U); }
  [[nodiscard]] constexpr int length() const { return bits_ / 8; }
  /// The same cells, walked the other way.
  [[nodiscard]] constexpr Run reversed() const {
    Run run = *this;
    run.bits_ ^= static_cast<std::uint16_t>(opposite(Move{}));
    return run;
  }

 private:
  std::uint16_t bits_;
};

/// A walk from cell to neighbouring cell, both ends included. It owns its data, which it keeps as
/// straight runs, and iterates as cells.
class Path {
 public:
  class Iterator;

  /// A path of no steps.
  explicit Path(Cell start) : start_(start), goal_(start) {}
  /// Throws at a run of no length.
  Path(Cell start, std::vector<Run> runs);

  /// Makes `move` `count` more times.
  void extend(Move move, int count = 1);

  [[nodiscard]] Cell start() const { return start_; }
  [[nodiscard]] Cell goal() const { return goal_; }

  /// The number of moves: one less than the number of cells.
  [[nodiscard]] std::size_t steps() const { return steps_; }
  [[nodiscard]] std::size_t size() const { return steps_ + 1; }

  /// 1 for each straight move and √2 for each diagonal one.
  [[nodiscard]] double length() const;
  /// Each move's length times the cost of the cell that it enters. Without costs, the length.
  [[nodiscard]] double cost() const { return cost_ ? *cost_ : length(); }
  /// For searches over terrain. Extending the path forgets it.
  void set_cost(double cost) { cost_ = cost; }

  /// Two runs in a row may make the same move.
  [[nodiscard]] std::span<const Run> runs() const { return runs_; }

  [[nodiscard]] Iterator begin() const;
  [[nodiscard]] Iterator end() const;

  /// Writes every cell, faster than iterating. Throws if `out` holds fewer than `size()`.
  void copy_to(std::span<Cell> out) const;
  [[nodiscard]] std::vector<Cell> cells() const;

  /// Whether both visit the same cells in the same order.
  friend bool operator==(const Path& a, const Path& b);

 private:
  Cell start_;
  Cell goal_;
  std::size_t steps_ = 0;
  std::size_t diagonal_steps_ = 0;
  std::optional<double> cost_;
  std::vector<Run> runs_;
};

class Path::Iterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using iterator_concept = std::forward_iterator_tag;
  using value_type = Cell;
  using reference = Cell;
  using pointer = void;
  using difference_type = std::ptrdiff_t;

  Iterator() = default;

  Cell operator*() const { return cell_; }

  Iterator& operator++() {
    if (--remaining_ == 0) return *this;
    if (left_in_run_ == 0) {
      step_ = offset(next_run_->move());
      left_in_run_ = next_run_++->length();
    }
    --left_in_run_;
    cell_ = cell_ + step_;
    return *this;
  }

  Iterator operator++(int) {
    const Iterator before = *this;
    ++*this;
    return before;
  }

  friend bool operator==(const Iterator& a, const Iterator& b) {
    return a.remaining_ == b.remaining_;
  }

 private:
  friend class Path;
  explicit Iterator(const Path& path)
      : next_run_(path.runs_.data()), remaining_(path.size()), cell_(path.start_) {}

  const Run* next_run_ = nullptr;
  std::size_t remaining_ = 0;
  Cell cell_;
  Cell step_;
  int left_in_run_ = 0;
};

inline Path::Iterator Path::begin() const { return Iterator{*this}; }
inline Path::Iterator Path::end() const { return {}; }

}  // namespace mazeway
