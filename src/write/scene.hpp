#pragma once

// What a picture shows, in cells, whether it is then drawn as PNG or as SVG.

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <mazeway/answer.hpp>
#include <mazeway/maze.hpp>

#include "maze/picture.hpp"
#include "write/layer.hpp"

namespace mazeway {

struct EndMark {
  enum class Role : bool { start, goal };

  Cell cell;
  Role role;
  /// Whether a ring should help to find it, where it is small. Only an answer's own ends have one.
  bool ringed = false;

  [[nodiscard]] Rgb colour() const;
};

/// What is drawn over a maze. `answer` may be null, and both must outlive the scene.
struct Scene {
  /// Marks the ends.
  Scene(const Maze& shown, const Answer* with);
  Scene(const Maze& shown, const Answer* with, std::vector<EndMark> marked);

  const Maze& maze;
  const Answer* answer;
  /// From the top down, and all inside the grid.
  std::vector<EndMark> marks;
  std::vector<EndMark> ringed_marks;
  /// Only where the goal was not reached.
  std::optional<Layer> reach;
  /// How many cells wide the way typically is.
  int corridor = 1;

  [[nodiscard]] Rgb wall_colour() const;
  /// The marks within `distance` rows of `row`.
  [[nodiscard]] std::span<const EndMark> marks_near(int row, double distance) const;

  [[nodiscard]] bool has_line() const { return answer != nullptr && answer->path; }
  /// Visits each straight leg of the line, in order.
  void for_each_leg(const std::function<void(Cell from, Cell to)>& visit) const;
  /// The cells under the line, and the open ones within `steps` of them.
  [[nodiscard]] Layer line_cells(int steps) const;

  /// In cells: enough to be seen in the whole picture, as far as the corridors allow.
  [[nodiscard]] double line_width() const;
  [[nodiscard]] double mark_radius() const;
  /// In cells; 0 where the marks are large enough to be found without rings.
  [[nodiscard]] double ring_radius() const;
  /// A ring's width over its radius.
  static constexpr double ring_width = 0.3;
  /// The side of a goal's square over the width of the start's disc.
  static constexpr double square_side = 0.89;
};

/// Gives the colour of each cell of a row. It is called from many threads.
using Ground = std::function<void(int row, std::span<Rgb> cells)>;

/// The original picture, or else walls on a floor that darkens with its cost.
Ground ground_of(const Maze& maze, Rgb wall);

/// Whether there are only cells to show: no drawing, picture or costs.
bool is_plain(const Maze& maze);

}  // namespace mazeway
