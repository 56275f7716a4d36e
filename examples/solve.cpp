#include <iostream>

#include <mazeway/mazeway.hpp>

int main() {
  const mazeway::Maze maze = mazeway::load("mazes/demo.txt");
  if (const auto path = mazeway::find_path(maze.grid, maze.start(), maze.goal())) {
    std::cout << path->steps() << " steps\n";
    mazeway::save("solved.png", maze, *path);
  }
}
