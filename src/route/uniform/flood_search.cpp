// In corridors a plain breadth-first search loses most of its time to mispredicted branches. This
// one has none: it writes every neighbour to the queue, and only keeps those that were fresh.

#include "route/uniform/flood_search.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

// A cell's mark. Once reached, it has one side's flag, and `at_end` or the move back towards it.
constexpr std::uint8_t fresh = 0;
constexpr std::uint8_t at_end = 4;
constexpr std::uint8_t wall = 8;
constexpr std::array<std::uint8_t, 2> side_flags{16, 32};

/// The marks of eight cells, for each byte of a grid's row.
constexpr auto marks_of = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (std::size_t cells = 0; cells < table.size(); ++cells) {
    for (std::size_t i = 0; i < 8; ++i) table[cells][i] = ((cells >> i) & 1U) != 0 ? fresh : wall;
  }
  return table;
}();

/// Queues the fresh neighbours of `front` at `out`, and moves that on. Stops at a cell that touches
/// the other side, and returns it; or else returns 0.
MAZEWAY_DISPATCH std::size_t spread(std::uint8_t* marks, std::size_t stride, std::size_t side,
                                    std::span<const std::size_t> front, std::size_t*& out) {
  const unsigned flag = side_flags[side];
  const unsigned other_flag = side_flags[1 - side];
  std::size_t* next = out;
  std::size_t meeting = 0;
  for (const std::size_t cell : front) {
    unsigned around = 0;
    const auto visit = [&](std::size_t neighbour, Move back) {
      const unsigned mark = marks[neighbour];
      const unsigned is_fresh = mark == fresh ? 1 : 0;
      around |= mark;
      marks[neighbour] =
          static_cast<std::uint8_t>(mark | (-is_fresh & (flag + static_cast<unsigned>(back))));
      *next = neighbour;
      next += is_fresh;
    };
    visit(cell - stride, Move::down);
    visit(cell + 1, Move::left);
    visit(cell + stride, Move::up);
    visit(cell - 1, Move::right);
    if ((around & other_flag) != 0) {
      meeting = cell;
      break;
    }
  }
  out = next;
  return meeting;
}

}  // namespace

FloodSearch::FloodSearch(const Grid& grid)
    : grid_(&grid),
      stride_(static_cast<std::size_t>(grid.cols()) + 1),
      offsets_{-stride_, 1, stride_, -std::size_t{1}},
      marks_(stride_ * static_cast<std::size_t>(grid.rows() + 2) + 8, wall) {
  wipe();
}

void FloodSearch::update(Cell cell) { marks_[index(cell)] = grid_->is_open(cell) ? fresh : wall; }

std::optional<Path> FloodSearch::route(Cell start, std::span<const Cell> goals) {
  fronts_ = {};
  make_room(1 + goals.size());
  for (std::size_t side = 0; side < 2; ++side) {
    fronts_[side].begin = queued_;
    for (const Cell end : side == 0 ? std::span{&start, 1} : goals) {
      marks_[queue_[queued_++] = index(end)] = side_flags[side] | at_end;
    }
    fronts_[side].end = queued_;
  }
  // Each side spreads a whole step at a time, so wherever they first touch is on a shortest path.
  std::size_t meeting = 0;
  while (meeting == 0) {
    const std::size_t side = fronts_[1].size() < fronts_[0].size() ? 1 : 0;
    Front& front = fronts_[side];
    if (front.size() == 0) break;
    if (queued_ + 4 * front.size() > queue_.size()) make_room(4 * front.size());
    std::size_t* out = &queue_[queued_];
    meeting = spread(marks_.data(), stride_, side, {&queue_[front.begin], front.size()}, out);
    front = {queued_, static_cast<std::size_t>(out - queue_.data())};
    queued_ = front.end;
  }
  std::optional<Path> path;
  if (meeting != 0) path = join(start, meeting);
  wipe();
  return path;
}

void FloodSearch::make_room(std::size_t cells) {
  // Once the search has covered this much, wiping the whole map costs little next to it.
  if (queued_ > marks_.size() / 64) {
    forgot_ = true;
    queued_ = 0;
    const std::size_t older = fronts_[1].begin < fronts_[0].begin ? 1 : 0;
    for (Front* front : {&fronts_[older], &fronts_[1 - older]}) {
      std::memmove(&queue_[queued_], &queue_[front->begin], front->size() * sizeof queue_[0]);
      *front = {queued_, queued_ + front->size()};
      queued_ = front->end;
    }
  }
  if (queue_.size() < 2 * (queued_ + cells)) queue_.resize(2 * (queued_ + cells) + 1024);
}

Path FloodSearch::join(Cell start, std::size_t cell) {
  const bool from_start = (marks_[cell] & side_flags[0]) != 0;
  std::size_t across = 0;
  while ((marks_[cell + offsets_[across]] & side_flags[from_start ? 1 : 0]) == 0) ++across;
  const std::size_t other = cell + offsets_[across];

  runs_.clear();
  append_way_home(from_start ? cell : other);
  std::ranges::reverse(runs_);
  for (Run& run : runs_) run = {opposite(run.move()), run.length()};
  runs_.emplace_back(from_start ? straight_moves[across] : opposite(straight_moves[across]), 1);
  append_way_home(from_start ? other : cell);
  return {start, runs_};
}

void FloodSearch::append_way_home(std::size_t cell) {
  while ((marks_[cell] & at_end) == 0) {
    const std::uint8_t mark = marks_[cell];
    int length = 0;
    for (; marks_[cell] == mark && length < Run::max_length; ++length) cell += offsets_[mark % 4U];
    runs_.emplace_back(straight_moves[mark % 4U], length);
  }
}

void FloodSearch::wipe() {
  if (forgot_) {
    // A row's last eight marks may spill walls into the next row, which is written after it.
    for (int row = 0; row < grid_->rows(); ++row) {
      const std::span<const std::byte> cells = as_bytes(grid_->row(row));
      std::uint8_t* const marks = &marks_[index({row, 0})];
      for (std::size_t i = 0, count = (stride_ + 6) / 8; i < count; ++i) {
        std::memcpy(marks + 8 * i, &marks_of[static_cast<std::size_t>(cells[i])], 8);
      }
    }
  } else {
    for (const std::size_t cell : std::span{queue_}.first(queued_)) marks_[cell] = fresh;
  }
  forgot_ = false;
  queued_ = 0;
}

}  // namespace mazeway
