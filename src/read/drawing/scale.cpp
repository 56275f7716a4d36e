#include "read/drawing/scale.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numbers>

namespace mazeway {
namespace {

constexpr int samples = 96;

/// The `i`th of a sequence that spreads evenly, and never falls in step with a maze's own period.
int sample(int i, int size) {
  return size <= samples ? i : static_cast<int>(std::fmod(i * std::numbers::phi, 1.0) * size);
}

/// How many runs there are of each length.
using Lengths = std::map<int, int>;

/// The length that a `share` of the runs do not exceed. Each counts by the root of its length, so
/// that neither a caption's many short runs nor a margin's few long ones decide.
int quantile(const Lengths& lengths, double share) {
  double left = 0;
  for (const auto& [length, runs] : lengths) left += share * runs * std::sqrt(length);
  for (const auto& [length, runs] : lengths) {
    if ((left -= runs * std::sqrt(length)) <= 0) return length;
  }
  return 1;
}

}  // namespace

Scale measure(const Mask& walls) {
  Lengths corridors;
  Lengths thicknesses;
  const auto cross = [&](Cell first, Cell step, int size) {
    int begin = 0;
    bool in_wall = walls.has(first);
    for (int i = 1; i < size; ++i) {
      if (walls.has(first + step * i) == in_wall) continue;
      // The first and last runs may be margins.
      if (begin > 0) ++(in_wall ? thicknesses : corridors)[i - begin];
      begin = i;
      in_wall = !in_wall;
    }
  };
  for (int i = 0; i < samples; ++i) {
    if (i < walls.rows()) cross({sample(i, walls.rows()), 0}, {0, 1}, walls.cols());
    if (i < walls.cols()) cross({0, sample(i, walls.cols())}, {1, 0}, walls.rows());
  }
  // Runs along a corridor or a wall are longer than those across it.
  return {std::min({quantile(corridors, 0.25), walls.rows(), walls.cols()}),
          quantile(thicknesses, 0.25)};
}

double pinched_share(const Grid& grid) {
  std::int64_t beside = 0;
  std::int64_t pinched = 0;
  const int rows = grid.rows() - 2;
  for (int i = 0; i < std::min(samples, rows); ++i) {
    const int row = 1 + sample(i, rows);
    const std::span words = grid.row(row);
    for (std::size_t k = 0; k < words.size(); ++k) {
      const Word above = grid.row(row - 1)[k];
      const Word below = grid.row(row + 1)[k];
      const Word left = words[k] << 1U | (k > 0 ? words[k - 1] >> 63U : 0);
      const Word right = words[k] >> 1U | (k + 1 < words.size() ? words[k + 1] << 63U : 0);
      beside += std::popcount(words[k] & ~(above & below & left & right));
      pinched += std::popcount(words[k] & ~((above | below) & (left | right)));
    }
  }
  return beside == 0 ? 1 : static_cast<double>(pinched) / static_cast<double>(beside);
}

}  // namespace mazeway
