#pragma once

#include <vector>

#include <mazeway/grid.hpp>

namespace mazeway {

/// Throws unless `radius` is a number of 0 or more.
void check_clearance(double radius);

/// Whether `radius` keeps an agent off any open cell: the nearest wall is half a cell away.
constexpr bool closes_cells(double radius) { return radius > 0.5; }

/// The cells on which an agent fits, kept in step with a grid that is edited.
class Clearance {
 public:
  Clearance(const Grid& grid, double radius) : grid_(grid), radius_(radius) {}

  /// Always the same object, and right until the grid's next edit.
  Grid& cleared();

 private:
  /// The rows and columns from `first` to `last`.
  struct Window {
    Cell first;
    Cell last;
  };

  [[nodiscard]] int reach() const { return static_cast<int>(half_widths_.size()) - 1; }
  [[nodiscard]] Window grown(Window window) const;
  void measure_agent();
  void survey(Window window);
  void sweep(Window window, int step);
  void update_around(Cell edit);

  const Grid& grid_;
  double radius_;
  Grid cleared_;
  Revision seen_;

  /// A wall keeps the agent off this many columns to each side, so many rows away.
  std::vector<int> half_widths_;
  /// The result of `survey`: a row of words for each row of the window.
  std::vector<Word> fitting_;
  std::vector<int> rows_since_wall_;
  std::vector<int> shadows_;
};

}  // namespace mazeway
