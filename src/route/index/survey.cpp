#include "route/index/survey.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "route/index/corner_map.hpp"

namespace mazeway::indexing {
namespace {

/// Counts a word at a time, and leaves only the wide corners in `corners`.
MAZEWAY_DISPATCH Survey count(const BitPlane& open, BitPlane& corners) {
  Survey sums{.words = static_cast<double>(open.words())};
  double pairs = 0;
  double lone_cells = 0;
  for (Spot index = open.word_of(0); index < open.word_of(open.rows()); ++index) {
    const Word here = open.word(index);
    if (here == 0) continue;
    const Spot above = index - open.row_words();
    const Spot below = index + open.row_words();
    const auto leftwards = [&](Spot row) { return open.word(row) & open.lefts(row); };
    const auto rightwards = [&](Spot row) { return open.word(row) & open.rights(row); };
    const Word wide = (leftwards(index) & (leftwards(above) | leftwards(below))) |
                      (rightwards(index) & (rightwards(above) | rightwards(below)));
    const Word beside =
        open.word(above) | open.word(below) | open.lefts(index) | open.rights(index);
    sums.open_cells += std::popcount(here);
    sums.open_squares += std::popcount(leftwards(index) & leftwards(above));
    sums.narrow_cells += std::popcount(here & ~wide);
    sums.narrow_corners += std::popcount(corners.word(index) & ~wide);
    sums.wide_corners += std::popcount(corners.word(index) &= wide);
    sums.dead_ends += std::popcount(dead_ends(open, index));
    pairs += std::popcount(leftwards(index)) + std::popcount(here & open.word(above));
    lone_cells += std::popcount(here & ~beside);
  }
  // Euler's formula, which wants the number of regions. Most are single cells.
  sums.loops = std::max(0.0, pairs - sums.open_cells - sums.open_squares + lone_cells + 1);
  return sums;
}

double mean_links(const CornerMap& corners) {
  const Node samples = std::min(corners.size() / 8 + 1, Node{256});
  std::vector<Reach> space(corners.most_in_sight());
  std::size_t seen = 0;
  for (std::uint64_t i = 0; i < samples; ++i) {
    const auto node = static_cast<Node>((2 * i + 1) * corners.size() / samples / 2);
    seen += corners.look_ahead(node, space).size();
  }
  return 2 * static_cast<double>(seen) / samples;
}

}  // namespace

Survey survey(const BitPlane& open, Moves moves, std::size_t most_corners) {
  BitPlane corners = corners_of(open);
  Survey result = count(open, corners);
  if (result.wide_corners > 0 && result.wide_corners <= static_cast<double>(most_corners)) {
    result.links = mean_links(CornerMap{open, corners, moves});
  }
  return result;
}

}  // namespace mazeway::indexing
