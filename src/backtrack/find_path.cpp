// Sets up the walk of walk.cpp: from room to room where the grid is a lattice, else cell by cell.

#include <mazeway/find_path.hpp>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "backtrack/walk.hpp"
#include "grid/ends.hpp"

namespace mazeway {

class Backtracker::Scratch {
 public:
  explicit Scratch(const Grid& grid) : grid_(grid) {}

  std::optional<Path> find_path(Cell start, std::span<const Cell> goals) {
    check_ends(grid_, start, goals);
    if (std::ranges::find(goals, start) != goals.end()) return Path{start};
    if (const Revision now = grid_.journal().revision(); now != seen_) {
      lattice_ = find_lattice(grid_);
      seen_ = now;
    }
    const auto is_room = [&](Cell cell) { return lattice_->is_room(cell); };
    if (!lattice_ || (goals.size() > 1 && !std::ranges::all_of(goals, is_room))) {
      bands_.reset(grid_, std::nullopt, start, goals);
      return walk_from(start, start);
    }
    if (is_room(start)) return through_rooms(start, start, goals);
    // If the first room beside a door leads nowhere, trying it has no bearing on the second.
    for (const Cell room : open_neighbours(start)) {
      if (std::optional<Path> path = through_rooms(start, room, goals)) return path;
    }
    return std::nullopt;
  }

 private:
  /// In the order in which the search tries them.
  [[nodiscard]] std::vector<Cell> open_neighbours(Cell cell) const {
    std::vector<Cell> neighbours;
    for (const Move move : straight_moves) {
      if (grid_.is_open(cell + offset(move))) neighbours.push_back(cell + offset(move));
    }
    return neighbours;
  }

  /// The path from `start` by way of `first`, which is the same cell or next to it.
  std::optional<Path> walk_from(Cell start, Cell first) {
    const std::span<const Leg> legs = walk(bands_, bands_.spot(first), stack_);
    if (legs.empty()) return std::nullopt;
    std::vector<Run> runs;
    if (first != start) runs.emplace_back(move_towards(start, first), 1);
    append_runs(legs, bands_.doors().has_value(), runs);
    return Path{start, std::move(runs)};
  }

  std::optional<Path> through_rooms(Cell start, Cell first, std::span<const Cell> goals) {
    const bool to_door = !lattice_->is_room(goals.front());
    const std::vector<Cell> beside = to_door ? open_neighbours(goals.front()) : std::vector<Cell>{};
    bands_.reset(grid_, lattice_, first, to_door ? beside : goals);
    if (first != start) bands_.close_door(first, move_towards(first, start));
    std::optional<Path> path = walk_from(start, first);
    if (path && to_door) go_on_to_door(*path, goals.front());
    return path;
  }

  /// The path has reached a room beside `door`. The search tries that room's earlier directions
  /// first, and they may lead round to the door's other side.
  void go_on_to_door(Path& path, Cell door) {
    const Cell room = path.goal();
    const Move direct = move_towards(room, door);
    if (const Cell other = door + offset(direct); grid_.is_open(other)) {
      for (const Move side : straight_moves) {
        if (side >= direct) bands_.close_door(room, side);
      }
      bands_.set_goals(std::span{&other, 1});
      if (const std::optional<Path> round = walk_from(room, room)) {
        for (const Run run : round->runs()) path.extend(run.move(), run.length());
      }
    }
    path.extend(move_towards(path.goal(), door));
  }

  const Grid& grid_;
  Revision seen_;
  std::optional<Lattice> lattice_;
  Bands bands_;
  std::vector<Leg> stack_;
};

Backtracker::Backtracker(const Grid& grid) : scratch_(std::make_unique<Scratch>(grid)) {}
Backtracker::Backtracker(Backtracker&& other) noexcept = default;
Backtracker& Backtracker::operator=(Backtracker&& other) noexcept = default;
Backtracker::~Backtracker() = default;

std::optional<Path> Backtracker::find_path(Cell start, std::span<const Cell> goals) {
  return scratch_->find_path(start, goals);
}

std::optional<Path> find_path(const Grid& grid, Cell start, std::span<const Cell> goals) {
  return Backtracker{grid}.find_path(start, goals);
}

std::optional<Path> find_path(const Grid& grid, Cell start, Cell goal) {
  return find_path(grid, start, std::span{&goal, 1});
}

}  // namespace mazeway
