#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include <tbb/task_arena.h>

#include "route/index/bit_plane.hpp"
#include "route/index/doors.hpp"
#include "route/index/graph.hpp"
#include "route/index/workers.hpp"

namespace mazeway::indexing {

/// Shares out the memory and the work of building a network. The stages overlap, so each has its
/// own part of what the bit planes leave: an eighth for the threads' scratch space, an eighth for
/// the arcs' runs, and the rest for the graph. Labels take what the finished hierarchy leaves.
class Budget {
 public:
  /// Some seconds for each of the two long stages, so that no map can make the build hang.
  static constexpr std::uint64_t most_work = 4'000'000'000;

  Budget(const BitPlane& open, std::size_t bytes)
      : bytes_(left_of(bytes, 5 * open.bytes() + Doors::most_bytes(open) +
                                  Layout{open.cols(), open.rows()}.words() * sizeof(Word))) {}

  [[nodiscard]] Allowance for_graph() const {
    return {bytes_ - for_scratch() - for_runs(), most_work};
  }
  [[nodiscard]] std::size_t for_runs() const { return bytes_ / 8; }
  [[nodiscard]] Allowance for_labels(std::size_t hierarchy_bytes) const {
    return {left_of(bytes_, hierarchy_bytes + for_scratch()), most_work};
  }

  [[nodiscard]] bool fits(std::size_t corners, std::size_t edges) const {
    return building_bytes(corners, edges) < for_graph().bytes;
  }

  /// As many as there are cores, scratch space, and corners to keep them busy.
  [[nodiscard]] int threads(std::size_t corners) const {
    constexpr std::size_t scratch_a_corner = 16;
    constexpr std::size_t corners_a_thread = 512;
    const auto cores = static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
    const std::size_t useful =
        std::min(for_scratch() / (scratch_a_corner * corners + 1), corners / corners_a_thread);
    return static_cast<int>(std::clamp<std::size_t>(useful, 1, cores));
  }

 private:
  static std::size_t left_of(std::size_t bytes, std::size_t used) {
    return bytes - std::min(bytes, used);
  }
  [[nodiscard]] std::size_t for_scratch() const { return bytes_ / 8; }

  std::size_t bytes_;
};

}  // namespace mazeway::indexing
