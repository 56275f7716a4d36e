#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "route/index/bit_plane.hpp"

namespace mazeway::indexing {

/// Which open cells can reach each other. It labels each unbroken strip of a row, not each cell.
class Regions {
 public:
  explicit Regions(const BitPlane& open);

  /// Both spots must be open.
  [[nodiscard]] bool joined(Spot a, Spot b) const {
    return region_[strips_[a]] == region_[strips_[b]];
  }
  [[nodiscard]] std::size_t bytes() const {
    return strips_.bytes() + region_.size() * sizeof(std::uint32_t);
  }

 private:
  std::uint32_t first_of_region(std::uint32_t strip);

  Numbering strips_;
  /// For each strip, the first strip of its region.
  std::vector<std::uint32_t> region_;
};

}  // namespace mazeway::indexing
