#include <iostream>

#include <mazeway/core.hpp>

int main() {
  const mazeway::Grid grid{".#.", "..."};
  std::cout << mazeway::Router{grid}.route({0, 0}, {0, 2})->steps() << " steps\n";
}
