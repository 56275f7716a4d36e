#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <mazeway/grid.hpp>
#include <mazeway/rules.hpp>

namespace mazeway {

/// The cells that can be walked to from a start, found a word at a time.
class Reach {
 public:
  /// Forgets the last flood, in time that depends only on its size. `start` must be open.
  void flood(const Grid& grid, Rules rules, Cell start);

  /// The reached cells that are closest to one of `goals` in a straight line; valid until the next
  /// call. The goals must be inside the grid.
  std::span<const Cell> closest_to(std::span<const Cell> goals);

 private:
  /// Some of the cells of one word.
  struct Patch {
    int row;
    int word;
    Word cells;
  };

  [[nodiscard]] std::size_t index(int row, int word) const {
    return static_cast<std::size_t>(row) * stride_ + static_cast<std::size_t>(word);
  }

  std::size_t stride_ = 0;
  /// Laid out as the grid's words are.
  std::vector<Word> reached_;
  /// All that was reached, in the order in which it was.
  std::vector<Patch> patches_;
  std::vector<Cell> closest_;
};

}  // namespace mazeway
