#include "route/uniform/flood_search.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace mazeway {

using flood::Arrival;

namespace {

template <bool Diagonals>
void spread(flood::Wave& wave, std::span<const Arrival> front, Arrival limit) {
  // A copy that no byte can alias stays in registers.
  flood::Wave copy = wave;
  copy.spread<Diagonals>(front, limit);
  wave = copy;
}

void grow(std::vector<Arrival>& arrivals, std::size_t size) {
  if (arrivals.size() < size) arrivals.resize(2 * size);
}

}  // namespace

std::optional<Path> FloodSearch::route(Cell start, std::span<const Cell> goals, Moves moves) {
  grow(queue_, 1 + goals.size());
  for (std::size_t side = 0; side < 2; ++side) {
    sides_[side].begin = queued_;
    for (const Cell end : side == 0 ? std::span{&start, 1} : goals) {
      marks_[queue_[queued_++] = marks_.index(end)] = flood::side_flags[side] | flood::at_end;
    }
    sides_[side].end = queued_;
    sides_[side].radius = sides_[side].waiting_count = 0;
  }

  std::optional<Path> best;
  while (!best || static_cast<double>(sides_[0].radius + sides_[1].radius) < best->length()) {
    const std::size_t side = sides_[1].size() < sides_[0].size() ? 1 : 0;
    if (sides_[side].size() == 0) break;
    for (const Arrival contact : advance(side, moves)) {
      Path path = join(start, side, contact);
      if (!best || path.length() < best->length()) best = std::move(path);
      // Without diagonals, the first contacts are all equally good.
      if (moves == Moves::four) break;
    }
  }
  wipe();
  return best;
}

/// Returns the moves by which the side touched the other.
std::span<const Arrival> FloodSearch::advance(std::size_t index, Moves moves) {
  Side& side = sides_[index];
  make_room(side, 8 * side.size() + 1);
  Arrival* const waiting = side.waiting.data();
  flood::Wave wave{marks_.data(),    marks_.stride(), flood::side_flags[index],
                   &queue_[queued_], waiting,         waiting + side.waiting_count,
                   contacts_.data()};
  const std::span<const Arrival> front{&queue_[side.begin], side.end - side.begin};
  const Arrival limit = (++side.radius + 1) * flood::straight_step;
  moves == Moves::eight ? spread<true>(wave, front, limit) : spread<false>(wave, front, limit);
  effort_ += 12 + front.size() * (moves == Moves::eight ? 13 : 6);

  side.begin = queued_;
  side.end = queued_ = static_cast<std::size_t>(wave.queue_end - queue_.data());
  side.waiting_count = static_cast<std::size_t>(wave.waiting_end - wave.waiting);
  if (side.waiting_count != 0)
    std::memmove(waiting, wave.waiting, side.waiting_count * sizeof(Arrival));
  return {contacts_.data(), wave.contacts_end};
}

void FloodSearch::make_room(Side& side, std::size_t cells) {
  grow(side.waiting, cells);
  grow(contacts_, cells);
  if (queued_ + cells <= queue_.size()) return;
  // Once the search has covered this much, wiping the whole map costs little next to it.
  if (queued_ > marks_.size() / 64) {
    forgot_ = true;
    queued_ = 0;
    const std::size_t older = sides_[1].begin < sides_[0].begin ? 1 : 0;
    for (Side* kept : {&sides_[older], &sides_[1 - older]}) {
      const std::size_t count = kept->end - kept->begin;
      std::memmove(&queue_[queued_], &queue_[kept->begin], count * sizeof(Arrival));
      kept->begin = queued_;
      kept->end = queued_ += count;
    }
  }
  grow(queue_, queued_ + cells);
}

Path FloodSearch::join(Cell start, std::size_t side, Arrival contact) {
  const Move back = flood::way_back(contact);
  const std::size_t theirs = flood::index_in(contact);
  const std::size_t ours = marks_.neighbour(theirs, back);
  runs_.clear();
  marks_.append_way_home(side == 0 ? ours : theirs, runs_);
  std::ranges::reverse(runs_);
  for (Run& run : runs_) run = {opposite(run.move()), run.length()};
  runs_.emplace_back(side == 0 ? opposite(back) : back, 1);
  marks_.append_way_home(side == 0 ? theirs : ours, runs_);
  return {start, runs_};
}

void FloodSearch::wipe() {
  if (std::exchange(forgot_, false)) {
    marks_.wipe();
  } else {
    for (const Arrival cell : std::span{queue_}.first(queued_)) {
      marks_[flood::index_in(cell)] = flood::fresh;
    }
  }
  queued_ = 0;
}

}  // namespace mazeway
