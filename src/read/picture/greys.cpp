#include "read/picture/greys.hpp"

#include <memory>
#include <utility>

#include "read/picture/pack.hpp"

namespace mazeway {

Maze maze_of_greys(Decoded decoded, const GreyCosts& costs, Maze::Kind kind) {
  const Picture& picture = decoded.picture;
  const bool translucent = costs.of_translucent && !decoded.translucent.empty();
  const auto cost_at = [&](std::size_t index) {
    return translucent && decoded.translucent[index]
               ? *costs.of_translucent
               : costs.of_grey[grey_of(picture.pixels[index])];
  };
  bool graded = false;
  Mask open = mask_where(picture.rows, picture.cols, [&](std::size_t index) {
    const double cost = cost_at(index);
    graded |= cost != 0 && cost != 1;
    return cost != 0;
  });
  Maze maze{std::move(open).to_grid(), kind};
  if (graded) {
    std::vector<double> values(picture.pixels.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
      const double cost = cost_at(index);
      values[index] = cost == 0 ? 1 : cost;
    }
    maze.costs.emplace(picture.rows, picture.cols, std::move(values));
  }
  maze.picture = std::make_shared<const Picture>(std::move(decoded.picture));
  return maze;
}

}  // namespace mazeway
