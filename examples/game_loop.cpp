// A guard waits at a locked door, and goes after the player once it opens.

#include <iostream>

#include <mazeway/router.hpp>

int main() {
  mazeway::Grid level{
      "....#....",
      "....#....",
      "....#....",
  };
  mazeway::Costs costs{level.rows(), level.cols()};
  costs.set({1, 6}, 5);  // mud
  mazeway::Router router{level, costs, {.moves = mazeway::Moves::eight}};

  const mazeway::Cell door{1, 4};
  const mazeway::Cell player{1, 8};
  mazeway::Cell guard{2, 0};
  for (int turn = 1; guard != player; ++turn) {
    if (turn == 6) level.open(door);
    const mazeway::Path path = router.nearest(guard, player);
    if (path.steps() > 0) guard = *++path.begin();
    std::cout << "turn " << turn << ": the guard is at " << guard << '\n';
  }
}
