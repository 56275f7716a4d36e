#include <iostream>

#include <mazeway/mazeway.hpp>

int main() {
  std::cout << mazeway::solve(mazeway::parse("#####\n#S#G#\n#   #\n#####\n")).path->steps()
            << " steps\n";
}
