// Takes the doors in random order, and opens each whose two rooms are not yet joined.

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "generate/plan.hpp"

namespace mazeway::generation {
namespace {

/// Which rooms are joined: a union-find.
class Regions {
 public:
  explicit Regions(std::uint32_t rooms) : parents_(rooms, -1) {}

  /// False if they were joined already.
  bool join(std::uint32_t one, std::uint32_t other) {
    int large = root(static_cast<int>(one));
    int small = root(static_cast<int>(other));
    if (large == small) return false;
    if (parent(large) > parent(small)) std::swap(large, small);
    parent(large) += parent(small);
    parent(small) = large;
    return true;
  }

  void prefetch(std::uint32_t room) const { __builtin_prefetch(&parents_[room]); }

 private:
  int& parent(int room) { return parents_[static_cast<std::size_t>(room)]; }

  int root(int room) {
    for (; parent(room) >= 0; room = parent(room)) {
      if (const int above = parent(parent(room)); above >= 0) parent(room) = above;
    }
    return room;
  }

  /// A root holds its region's size, negated.
  std::vector<int> parents_;
};

/// The door to the right of a room, or below it.
struct Door {
  std::uint32_t room : 31;
  std::uint32_t below : 1;
};

std::vector<Door> shuffled_doors(const Plan& plan, Random& random, Meter& meter) {
  const auto cols = static_cast<std::uint32_t>(plan.cols());
  std::vector<Door> doors;
  doors.reserve(2 * std::size_t{plan.rooms()});
  const auto insert_anywhere = [&](Door door) {
    doors.push_back(door);
    std::swap(doors.back(), doors[random.below(static_cast<std::uint32_t>(doors.size()))]);
    meter.tick();
  };
  for (std::uint32_t room = 0; room < plan.rooms(); ++room) {
    if ((room + 1) % cols != 0) insert_anywhere({room, 0});
    if (room + cols < plan.rooms()) insert_anywhere({room, 1});
  }
  return doors;
}

}  // namespace

void carve_by_kruskal(Plan& plan, Random random, const Progress& progress) {
  constexpr std::size_t look_ahead = 16;
  Meter meter{progress, 4 * std::uint64_t{plan.rooms()}};
  Regions regions{plan.rooms()};
  const std::vector<Door> doors = shuffled_doors(plan, random, meter);
  const auto beyond = [cols = static_cast<std::uint32_t>(plan.cols())](Door door) {
    return door.room + (door.below != 0 ? cols : 1U);
  };

  plan.open_rooms();
  for (std::size_t i = 0; i < doors.size(); ++i) {
    if (i + look_ahead < doors.size()) {
      regions.prefetch(doors[i + look_ahead].room);
      regions.prefetch(beyond(doors[i + look_ahead]));
    }
    const Door door = doors[i];
    if (regions.join(door.room, beyond(door))) {
      plan.open(plan.room(door.room) + plan.spot(door.below != 0 ? Cell{1, 0} : Cell{0, 1}));
    }
    meter.tick();
  }
}

}  // namespace mazeway::generation
