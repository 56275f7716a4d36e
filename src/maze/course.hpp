#pragma once

#include <optional>
#include <span>
#include <string_view>

#include <mazeway/route.hpp>
#include <mazeway/router.hpp>

namespace mazeway {

/// The open cells that are clear of the walls by `radius` cells. A picture's margin is no wall.
Grid cleared_grid(const Maze& maze, double radius);

/// A maze made ready for routes under some options. Threads share it, and each has its own router.
class Course {
 public:
  Course(const Maze& maze, const RouteOptions& options);

  /// The cells on which the agent fits, and its rules there: those of the maze, less the clearance.
  [[nodiscard]] const Grid& grid() const { return own_grid_ ? *own_grid_ : maze_.grid; }
  [[nodiscard]] Rules rules() const { return {rules_.moves, rules_.corners}; }

  [[nodiscard]] Router router() const;

  /// These throw, in the user's terms, at an end that is outside, on a wall or too near one.
  void check_end(Cell cell, std::string_view role) const;
  void check_ends(Cell start, std::span<const Cell> goals) const;

  /// Searches between checked ends.
  [[nodiscard]] Answer route(Router& router, Cell start, std::span<const Cell> goals) const;

  /// The answer for what a search on `grid()` found.
  [[nodiscard]] Answer answer(Cell start, std::span<const Cell> goals,
                              std::optional<Path> path) const;

 private:
  [[nodiscard]] const Costs* costs() const { return maze_.costs ? &*maze_.costs : nullptr; }

  const Maze& maze_;
  RouteOptions options_;
  Rules rules_;
  std::optional<Grid> own_grid_;
  /// Only where legs may cross cells that paths may not.
  std::optional<Grid> leg_grid_;
};

}  // namespace mazeway
