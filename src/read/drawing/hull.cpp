#include "read/drawing/outline.hpp"
#include "read/drawing/structure.hpp"

namespace mazeway {
namespace {

/// Lowers the values, where need be, until they form a convex curve. The first and last stay.
void make_convex(std::vector<int>& values) {
  std::vector<std::int64_t> corners;
  for (std::int64_t i = 0; i < std::ssize(values); ++i) {
    for (; corners.size() >= 2; corners.pop_back()) {
      const std::int64_t a = corners[corners.size() - 2];
      const std::int64_t b = corners.back();
      if ((values[b] - values[a]) * (i - a) < (values[i] - values[a]) * (b - a)) break;
    }
    corners.push_back(i);
  }
  for (std::size_t k = 1; k < corners.size(); ++k) {
    const std::int64_t a = corners[k - 1];
    const std::int64_t b = corners[k];
    for (std::int64_t i = a + 1; i < b; ++i) {
      values[i] = values[a] + static_cast<int>((values[b] - values[a]) * (i - a) / (b - a));
    }
  }
}

}  // namespace

std::optional<Mask> find_hull(const Mask& walls, const Mask& marks, Scale scale) {
  const Regions pieces{walls, Regions::Joined::by_corners};
  const Structure structure = structure_of(pieces, scale, Extras::dropped, {});
  // A few obstacles in a field are no maze.
  if (structure.runs == 0 || structure.box.longest() < 4 * scale.corridor) return std::nullopt;
  const Mask drawn = pieces.pixels_of(structure.pieces) | marks;
  Box box;
  const Regions parts{drawn, Regions::Joined::by_corners};
  for (const Region& part : parts.all()) box.include(part.box);
  if (box.rows() == walls.rows() && box.cols() == walls.cols()) return std::nullopt;
  std::vector<int> left(box.rows(), box.last.col);
  std::vector<int> minus_right(box.rows(), -box.first.col);
  for (int i = 0; i < box.rows(); ++i) {
    for_each_run(drawn.row(box.first.row + i), [&](int begin, int end) {
      left[i] = std::min(left[i], begin);
      minus_right[i] = -end;
    });
  }
  make_convex(left);
  make_convex(minus_right);
  Mask hull{walls.rows(), walls.cols()};
  for (int i = 0; i < box.rows(); ++i) hull.add(box.first.row + i, left[i], -minus_right[i]);
  // A slanting edge is ragged, and must not leave a way along it.
  return hull.shrunk(std::min(2, scale.corridor / 4)) | marks;
}

}  // namespace mazeway
