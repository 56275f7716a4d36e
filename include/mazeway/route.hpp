#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include <mazeway/answer.hpp>
#include <mazeway/cell.hpp>
#include <mazeway/distances.hpp>
#include <mazeway/maze.hpp>
#include <mazeway/rules.hpp>

namespace mazeway {

/// Whether a batch builds an index first. The costs of the answers never depend on it, though
/// the choice among equal paths may. There is no index for costs, or for corners that are cut.
enum class Prepare : std::uint8_t { automatic, never, always };

struct RouteOptions {
  /// By default eight on game and robot maps, and four on any other.
  std::optional<Moves> moves{};
  Corners corners = Corners::avoid;
  /// The agent's radius: in metres on a robot map, in rooms in a wall maze, else in cells.
  double clearance = 0;
  /// If no goal can be reached, get as close as possible.
  bool nearest = false;
  /// Also cut the path down to straight legs.
  bool smooth = false;
  Prepare prepare = Prepare::automatic;
};

/// The rules that `options` come to on the maze's grid. Throws at what has no meaning between the
/// thin walls of a wall maze: costs, diagonals that pass a wall, and a clearance over half a room.
Rules rules_for(const Maze& maze, const RouteOptions& options = {});

/// A cheapest path between a maze's own ends, over its costs if it has any.
Answer route(const Maze& maze, const RouteOptions& options = {});

/// `route` for each query. Throws before any search if an end is outside, on a wall or too near
/// one.
BatchSeconds route_all(const Maze& maze, std::span<const Query> queries, const Deliver& deliver,
                       const RouteOptions& options = {}, const BatchOptions& batch = {});

/// The cost between each cell and the nearest of `sources`, by the moves, corners and clearance of
/// `options`. Like a path, the field and its limit are in the cells of the grid, of which a wall
/// maze has two for each room.
DistanceField distances(const Maze& maze, std::span<const Cell> sources,
                        const RouteOptions& options = {}, FieldOptions field = {});

}  // namespace mazeway
