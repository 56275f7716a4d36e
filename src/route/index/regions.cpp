#include "route/index/regions.hpp"

#include <algorithm>
#include <numeric>

namespace mazeway::indexing {
namespace {

BitPlane strip_starts(const BitPlane& open) {
  BitPlane starts{Layout{open}};
  for (Spot index = open.word_of(0); index < open.word_of(open.rows()); ++index) {
    starts.word(index) = open.word(index) & ~open.lefts(index);
  }
  return starts;
}

}  // namespace

Regions::Regions(const BitPlane& open) : strips_(strip_starts(open)), region_(strips_.size()) {
  std::iota(region_.begin(), region_.end(), 0U);
  for (Spot index = open.word_of(0); index < open.word_of(open.rows()); ++index) {
    const Word touching = open.word(index) & open.word(index - open.row_words());
    for_each_spot(index, touching & ~(touching << 1U), [&](Spot spot) {
      const std::uint32_t above = first_of_region(strips_[spot - open.stride()]);
      const std::uint32_t here = first_of_region(strips_[spot]);
      region_[std::max(above, here)] = std::min(above, here);
    });
  }
  // Each strip points to an earlier one, which is final by now.
  for (std::uint32_t& region : region_) region = region_[region];
}

std::uint32_t Regions::first_of_region(std::uint32_t strip) {
  while (region_[strip] != strip) strip = region_[strip] = region_[region_[strip]];
  return strip;
}

}  // namespace mazeway::indexing
