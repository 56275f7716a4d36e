#pragma once

#include <optional>
#include <string>

#include <mazeway/load.hpp>

#include "read/drawing/marks.hpp"

namespace mazeway {

/// What all the readings of one picture share.
struct Subject {
  const ReadOptions& options;
  const std::string& name;
  Box page;
  Scale scale;
  Marks marks;
};

/// The maze that a picture shows, given one view of which pixels are walls.
struct Reading {
  Maze maze;
  Outside outside{};
  /// How many pixels the outer wall holds; 0 if there is none.
  std::int64_t enclosed = 0;
  int corridor = 0;
  /// Whether the outer wall is absent, or may be a mere frame.
  bool loose = true;
  /// Whether the picture shows an outer wall and both ends by itself.
  bool has_own_ends = false;
  /// Whether both ends are known, from the picture or from the options.
  bool has_ends = false;
  /// Whether a way leads from the start to a goal.
  bool joined = false;
  /// Whether the only way leaves the hull of a maze with no outer wall. It is then not `joined`.
  bool goes_round = false;
  /// The share of the open pixels that the ends can reach; without ends, that are in one piece.
  double reached = 0;
  /// Whether a mark has no way out.
  bool shut_in = false;
  /// Whether blur may have decided the outcome.
  bool blurred = false;
};

/// One of the ends that the user gave for a picture of this size, if any.
std::optional<Cell> any_given_end(const ReadOptions& options, int rows, int cols);

/// False if ends that do not depend on the reading are apart, even by way of the outside.
bool may_join(const Mask& walls, const Subject& subject);

/// `mended` is `walls` with or without its cracks bridged.
Reading read_walls(const Mask& walls, const Mask& mended, const Subject& subject);

}  // namespace mazeway
