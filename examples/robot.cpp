// Plans a way across a ROS map for a robot of 25 cm radius, and prints its waypoints in metres.

#include <iostream>

#include <mazeway/load.hpp>
#include <mazeway/route.hpp>

int main() try {
  const mazeway::Maze map = mazeway::load(
      "mazes/office.yaml", {.from = mazeway::Point{0.0, 3.0}, .to = {mazeway::Point{3.0, 3.0}}});
  const mazeway::Answer answer = mazeway::route(map, {.clearance = 0.25, .smooth = true});
  if (!answer.found()) return 1;
  for (const mazeway::Cell waypoint : answer.legs->waypoints) {
    const mazeway::Point point = map.frame.point(waypoint);
    std::cout << point.x << ", " << point.y << '\n';
  }
} catch (const mazeway::Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
