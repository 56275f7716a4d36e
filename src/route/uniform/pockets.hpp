#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <mazeway/grid.hpp>

#include "route/uniform/undo_log.hpp"

namespace mazeway {

/// Dead ends that open towards the next line of a bit plane, like the bays of a ragged coast.
/// A run of open cells is a pocket if the next line is open all along it, and all that it touches
/// of the line before is pockets. To go in and come out is longer than to pass by.
class Pockets {
 public:
  /// Both ends of a run, as places in the plane.
  struct Span {
    std::size_t first;
    std::size_t last;
  };

  Pockets() = default;
  /// `walls` holds lines of `width` words, which lie between two lines of wall and their `padding`.
  Pockets(const std::vector<Word>& walls, std::size_t width, std::size_t padding);

  [[nodiscard]] const std::vector<Word>& plane() const { return plane_; }

  /// Strikes out the pocket at `place`, if there is one.
  std::optional<Span> remove(std::size_t place, UndoLog& log);

 private:
  std::vector<Word> plane_;
};

}  // namespace mazeway
