// Builds an index once, then asks it how far each room of a maze is from the exit.
#include <iostream>

#include <mazeway/generate.hpp>
#include <mazeway/route_index.hpp>

int main() {
  const mazeway::Grid grid = mazeway::generate(100, 100, {.loops = 0.05});
  const mazeway::RouteIndex index{grid};
  const mazeway::Cell exit = mazeway::exit_of(grid);

  mazeway::Cell farthest = exit;
  double longest = 0;
  for (int row = 1; row < grid.rows(); row += 2) {
    for (int col = 1; col < grid.cols(); col += 2) {
      const double distance = index.distance({row, col}, exit).value_or(0);
      if (distance <= longest) continue;
      longest = distance;
      farthest = {row, col};
    }
  }
  if (const auto path = index.route(farthest, exit)) {
    std::cout << "The farthest room, " << farthest << ", is " << path->steps() << " steps away.\n";
  }
}
