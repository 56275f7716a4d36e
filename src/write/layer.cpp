#include "write/layer.hpp"

#include "route/flood.hpp"

namespace mazeway {

Layer reachable(const Grid& grid, Cell start, Rules rules) {
  Layer layer{grid};
  Flood{}.fill(grid, layer.words(), start, rules);
  return layer;
}

void widen(Layer& layer, const Grid& grid, int steps) { Flood{}.widen(grid, layer.words(), steps); }

}  // namespace mazeway
