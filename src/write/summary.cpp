#include <cmath>
#include <ostream>
#include <string>

#include <fmt/core.h>

#include "write/report.hpp"
#include "write/writers.hpp"

namespace mazeway {
namespace {

std::string place(Cell cell, const Frame& frame) {
  std::string text = to_string(frame.position(cell));
  if (!frame.world) return text;
  const Point point = frame.point(cell);
  return fmt::format("{} (x {:.3f}, y {:.3f})", text, tidy(point.x), tidy(point.y));
}

/// The length, unless it only repeats `steps`, and the cost, unless it only repeats the length.
std::string measures(double length, double cost, std::size_t steps, const Frame& frame) {
  std::string text;
  if (frame.world) {
    text = fmt::format(", {} m", rounded(in_metres(length, *frame.world)));
  } else if (length != static_cast<double>(steps)) {
    text = ", length " + rounded(in_positions(length, frame));
  }
  if (std::abs(cost - length) > 1e-9 * length) {
    text += ", cost " + rounded(in_positions(cost, frame));
  }
  return text;
}

}  // namespace

void write_summary(std::ostream& out, const Maze& maze, const Answer& answer) {
  const Frame& frame = maze.frame;
  const std::string ends = place(answer.start, frame) + " to " + place(answer.goal, frame);
  out << (answer.found() ? "Path from " : "No path from ") << ends;
  if (answer.path) {
    const Path& path = *answer.path;
    if (answer.stopped_short) out << "; stopped short at " << place(path.goal(), frame);
    out << ": " << counted(steps_of(path, frame), "step")
        << measures(path.length(), path.cost(), path.steps(), frame);
  }
  if (answer.legs) {
    out << "; smoothed to " << counted(answer.legs->waypoints.size() - 1, "leg")
        << measures(answer.legs->length, answer.legs->cost, 0, frame);
  }
  out << '\n';
}

}  // namespace mazeway
