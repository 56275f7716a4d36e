#pragma once

#include <memory>
#include <optional>
#include <span>

#include <mazeway/cell.hpp>
#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>

namespace mazeway {

/// The path that `Explorer` finds, in linear time: from `start` to the first goal that
/// backtracking meets. Throws if there is no goal, or an end is outside or on a wall.
std::optional<Path> find_path(const Grid& grid, Cell start, std::span<const Cell> goals);
std::optional<Path> find_path(const Grid& grid, Cell start, Cell goal);

/// `find_path` for many queries: it keeps its scratch space. Use one for each thread.
/// The grid must outlive it, and may be edited between queries.
class Backtracker {
 public:
  explicit Backtracker(const Grid& grid);
  explicit Backtracker(const Grid&& grid) = delete;
  Backtracker(Backtracker&& other) noexcept;
  Backtracker& operator=(Backtracker&& other) noexcept;
  ~Backtracker();

  std::optional<Path> find_path(Cell start, std::span<const Cell> goals);
  std::optional<Path> find_path(Cell start, Cell goal) {
    return find_path(start, std::span{&goal, 1});
  }

 private:
  class Scratch;
  std::unique_ptr<Scratch> scratch_;
};

}  // namespace mazeway
