#pragma once

// Ends from gaps in a maze's outer wall.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <mazeway/load.hpp>

namespace mazeway {

struct Gap {
  /// The end that it stands for: its middle, or in a wall maze the room behind it.
  Cell end;
  /// The corners of the box that it takes up.
  Cell top_left;
  Cell bottom_right;
};

/// The runs of open cells round the edge of a grid, in reading order. A side that is more open than
/// not has no wall, and so no gaps. `stride` is the frame's.
std::vector<Gap> find_gaps(const Grid& grid, int stride = 1);

/// Gives `maze` the ends that neither its marks nor `options` did, and notes them as inferred, or
/// else leaves a doubt that calls the file `name`. Of two gaps the first is the start. With one end
/// known, the other is the only gap that it does not stand in.
void take_ends_from(std::span<const Gap> gaps, Maze& maze, const ReadOptions& options,
                    const std::string& name);

/// The same for the gaps of the maze's own grid. Call it after setting the ends that are marked.
void take_ends_from_gaps(Maze& maze, const ReadOptions& options, const std::string& name);

/// The ends that the user gave, as cells. Those outside the maze are left out.
struct GivenEnds {
  GivenEnds(Frame frame, const ReadOptions& options);

  std::optional<Cell> start;
  std::vector<Cell> goals;
};

}  // namespace mazeway
