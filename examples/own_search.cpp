#include <iostream>

#include <mazeway/explorer.hpp>
#include <mazeway/load.hpp>
#include <mazeway/stack.hpp>

using namespace mazeway;

int main(int argc, char** argv) try {
  const Maze maze = load(argc > 1 ? argv[1] : "mazes/lesson.txt");

  Stack<Entry> stack{4};
  stack.push({maze.start(), Direction::up});
  while (!stack.is_empty() && stack.peek().cell != maze.goal()) {
    if (stack.peek().direction == Direction::done) {
      stack.pop();
      continue;
    }
    const Cell next = next_cell(stack.peek());
    increment_direction(stack.peek());
    if (maze.grid.is_open(next) && !stack.find(next)) {
      if (stack.is_full()) stack.double_capacity();
      stack.push({next, Direction::up});
    }
  }

  if (stack.is_empty()) std::cout << "no path\n";
  while (!stack.is_empty()) std::cout << stack.pop().cell << '\n';
} catch (const Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
