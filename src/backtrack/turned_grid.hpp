#pragma once

#include <cstddef>
#include <vector>

#include <mazeway/grid.hpp>

namespace mazeway {

/// Transposes a grid a band at a time. From the second search of the same grid on, it keeps the
/// bands; a single search would only pay for the memory.
class TurnedGrid {
 public:
  /// Prepares for a search that reads every `row_step`-th row.
  void begin_search(const Grid& grid, int row_step);

  /// A word for each column of the 64 rows from `first_row` on, and then walls. It is valid until
  /// the next call. With a step of 2, bands may begin at one odd and one even row in every 128.
  const Word* band(int first_row) noexcept;

 private:
  const Grid* grid_ = nullptr;
  Revision seen_;
  int row_step_ = 0;
  std::size_t band_size_ = 0;
  std::vector<Word> words_;
  /// Empty until bands are kept.
  std::vector<bool> kept_;
};

}  // namespace mazeway
