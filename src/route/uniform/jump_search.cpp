// Of all equally short paths, jump point search (Harabor and Grastien) follows only those that
// sweep first and then go straight. A sweep is a diagonal line, or with 4 moves a vertical one, and
// sends a ray out to either side of each of its cells. Only where a ray passes the end of a wall
// can such a path need to turn, so only those stops are queued.
//
// The open list's order is approximate. A cell may therefore be expanded again, and the search ends
// only when no node can lead to a shorter path than the best one found.

#include "route/uniform/jump_search.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "route/direct.hpp"

namespace mazeway {

using namespace jump;

namespace {

/// What one expansion may add, once its sweeps have seen that room is short.
constexpr std::size_t spare_nodes = 32;
constexpr std::size_t first_allowance = 1024;

constexpr unsigned flag(Move move) { return 1U << static_cast<unsigned>(move); }
constexpr Move turned(Move straight, unsigned quarters) {
  return static_cast<Move>((static_cast<unsigned>(straight) + quarters) % 4);
}
/// The diagonal between a straight move and the next one clockwise.
constexpr Move diagonal_after(Move straight) {
  return static_cast<Move>(static_cast<unsigned>(straight) + 4);
}

}  // namespace

template <Moves Allowed>
class Expander {
 public:
  static constexpr bool diagonal = Allowed == Moves::eight;
  static constexpr Length sweep_step = diagonal ? diagonal_length : straight_length;

  explicit Expander(JumpSearch& search)
      : search_(search),
        nodes_(search.nodes_.data()),
        capacity_(search.allowance_),
        low_(search.low_),
        high_(search.high_) {}

  void begin(Cell start) {
    const unsigned sideways = flag(Move::left) | flag(Move::right);
    search_.open_.reset(remaining(start));
    add({0, start, no_node, no_node, 0, diagonal ? 0x0F : sideways,
         diagonal ? 0xF0 : flag(Move::up) | flag(Move::down)});
  }

  /// Returns false if it has to stop for want of room.
  bool finish() {
    OpenList& open = search_.open_;
    while (!open.empty()) {
      if (!has_room(2)) return false;
      const NodeId id = open.pop(nodes_);
      const Node node = nodes_[id];
      const Length estimate = node.length + remaining(node.cell);
      if (estimate >= nodes_[search_.best_].length) {
        if (open.floor() >= nodes_[search_.best_].length) break;
      } else if (!open.is_due(estimate)) {
        open.push(nodes_, id, estimate);
      } else {
        search_.effort_ += diagonal ? 68 : 52;
        expand(id, node);
      }
    }
    return true;
  }

 private:
  /// No path from `cell` into the box round the goals is shorter.
  [[nodiscard]] Length remaining(Cell cell) const {
    const auto rows = static_cast<Length>(std::max({low_.row - cell.row, cell.row - high_.row, 0}));
    const auto cols = static_cast<Length>(std::max({low_.col - cell.col, cell.col - high_.col, 0}));
    return (rows + cols) * straight_length -
           (diagonal ? std::min(rows, cols) * (2 * straight_length - diagonal_length) : 0);
  }

  [[nodiscard]] bool has_room(std::size_t expansions) const {
    return search_.node_count_ + expansions * spare_nodes < capacity_;
  }

  /// How far a sweep goes before it waits for its turn in the open list: while it nears the goals,
  /// and then further the more that the search has had to stray already.
  [[nodiscard]] int stint(Cell cell, Cell step) const {
    const int rows = step.row > 0 ? high_.row - cell.row : cell.row - low_.row;
    const int cols = step.col > 0 ? high_.col - cell.col : cell.col - low_.col;
    const auto strayed =
        static_cast<int>(std::min<Length>(search_.open_.risen() / straight_length, 1024));
    return std::max(diagonal ? std::min(rows, cols) : rows, 0) + (diagonal ? 6 : 2) + strayed / 4;
  }

  [[nodiscard]] const Lane& lane(Move move) const { return search_.lane(move); }

  void expand(NodeId id, const Node& node) {
    for (unsigned rays = node.rays; rays != 0; rays &= rays - 1) {
      const auto move = static_cast<Move>(index_of(rays));
      const Lane::Cursor at = lane(move).cursor(node.cell);
      if (const int ray = at.ray(at.view())) cast(id, node.cell, node.length, move, at.place, ray);
    }
    for (unsigned sweeps = node.sweeps; sweeps != 0; sweeps &= sweeps - 1) {
      sweep(id, node.cell, node.length, static_cast<Move>(index_of(sweeps)));
    }
  }

  void sweep(NodeId parent, Cell from, Length length, Move move) {
    const Move one = diagonal ? turned(move, 0) : Move::left;
    const Move two = diagonal ? turned(move, 1) : Move::right;
    const std::size_t shift_one = lane(one).shift(move);
    const std::size_t shift_two = lane(two).shift(move);
    Lane::Cursor at_one = lane(one).cursor(from);
    Lane::Cursor at_two = lane(two).cursor(from);
    Word beside = diagonal ? at_one.view().walls | at_two.view().walls : 0;
    int steps = 0;
    int most = has_room(1) ? stint(from, offset(move)) : 0;
    const auto here = [&] { return from + offset(move) * steps; };
    const auto so_far = [&] { return length + static_cast<Length>(steps) * sweep_step; };
    const auto end_here = [&](unsigned sweeps) {
      add({so_far(), here(), parent, no_node, 0, 0, static_cast<std::uint8_t>(sweeps)});
    };
    const auto goes_on_after = [&](Move side, Lane::Cursor at, Lane::View view) {
      const int ray = at.ray(view);
      if (ray == 0) return true;
      if (!has_room(1)) most = steps;
      return cast(parent, here(), so_far(), side, at.place, ray);
    };
    while (true) {
      if (steps == most) [[unlikely]] {
        end_here(flag(move));
        break;
      }
      ++steps;
      at_one.place += shift_one;
      at_two.place += shift_two;
      const Lane::View view_one = at_one.view();
      const Lane::View view_two = at_two.view();
      if (((beside >> 1U | view_one.walls) & 1U) != 0) break;
      if (diagonal) beside = view_one.walls | view_two.walls;
      if ((view_one.stops & view_two.stops & 1U) != 0 && is_goal(here())) [[unlikely]] {
        end_here(0);
        break;
      }
      if (!goes_on_after(one, at_one, view_one) || !goes_on_after(two, at_two, view_two)) break;
    }
    search_.effort_ += static_cast<std::uint64_t>(steps) * (diagonal ? 6 : 5);
  }

  /// Queues the stop that a ray has found after so many steps. Returns false if `from` is nearer by
  /// way of that stop, so that no shortest path comes through it this way.
  bool cast(NodeId parent, Cell from, Length length, Move move, std::size_t place, int steps) {
    search_.effort_ += static_cast<unsigned>(steps) / 8;
    const Cell cell = from + offset(move) * steps;
    const Length ray_length = static_cast<Length>(steps) * straight_length;
    const std::uint32_t index = search_.table_.find(search_.number(cell));
    NodeTable::Slot& slot = search_.table_[index];
    Node& rival = nodes_[slot.node];
    if (rival.length <= length + ray_length) return rival.length + ray_length >= length;
    rival.rays = rival.sweeps = 0;
    slot = {search_.number(cell), search_.node_count_};

    place += static_cast<std::size_t>(steps);
    const Move right = turned(move, 1);
    const Move left = turned(move, 3);
    const unsigned to_right = lane(move).opens_up(place, right) ? ~0U : 0;
    const unsigned to_left = lane(move).opens_up(place, left) ? ~0U : 0;
    const unsigned sides = (to_right & flag(right)) | (to_left & flag(left));
    const unsigned diagonals =
        (to_right & flag(diagonal_after(move))) | (to_left & flag(diagonal_after(left)));
    add({length + ray_length, cell, parent, no_node, index,
         static_cast<std::uint8_t>(flag(move) | (diagonal ? sides : 0)),
         static_cast<std::uint8_t>(diagonal ? diagonals : sides)});
    return true;
  }

  [[nodiscard]] bool is_goal(Cell cell) const {
    return remaining(cell) == 0 && std::ranges::binary_search(search_.goals_, cell);
  }

  void add(const Node& node) {
    const NodeId id = search_.node_count_++;
    nodes_[id] = node;
    const Length rest = remaining(node.cell);
    if (rest != 0 || !is_goal(node.cell)) [[likely]] {
      search_.open_.push(nodes_, id, node.length + rest);
    } else if (node.length < nodes_[search_.best_].length) {
      search_.best_ = id;
    }
  }

  JumpSearch& search_;
  Node* nodes_;
  std::size_t capacity_;
  Cell low_;
  Cell high_;
};

namespace {

MAZEWAY_DISPATCH bool finish_four(JumpSearch& search) {
  return Expander<Moves::four>{search}.finish();
}
MAZEWAY_DISPATCH bool finish_eight(JumpSearch& search) {
  return Expander<Moves::eight>{search}.finish();
}

}  // namespace

JumpSearch::JumpSearch(const Grid& grid, Moves moves)
    : grid_(&grid), cols_(static_cast<std::uint32_t>(grid.cols())), moves_(moves) {
  for (const Move move : {Move::right, Move::down}) {
    if (move == Move::down && moves == Moves::four) break;
    std::tie(lane(move), lane(opposite(move))) = Lane::both_ways(grid, move);
  }
  allow(first_allowance);
  // Whatever has no node yet is further than anything.
  nodes_[no_node].length = std::numeric_limits<Length>::max();
}

std::span<const Move> JumpSearch::ray_moves() const {
  static constexpr std::array moves{Move::left, Move::right, Move::up, Move::down};
  return std::span{moves}.first(moves_ == Moves::four ? 2 : 4);
}

void JumpSearch::update(Cell cell) {
  for (const Move move : ray_moves()) {
    for (const Cell by : {Cell{0, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{1, 0}, Cell{0, -1}}) {
      lane(move).reopen_pockets(cell + by, std::nullopt, lane(opposite(move)), log_);
    }
  }
  log_.keep();
  for (const Move move : ray_moves()) lane(move).set_open(cell, grid_->is_open(cell));
}

std::optional<Path> JumpSearch::route(Cell start, std::span<const Cell> goals) {
  goals_.assign(goals.begin(), goals.end());
  std::ranges::sort(goals_);
  const auto [leftmost, rightmost] = std::ranges::minmax(goals_, {}, &Cell::col);
  low_ = {goals_.front().row, leftmost.col};
  high_ = {goals_.back().row, rightmost.col};
  for (const Move move : ray_moves()) {
    for (const Cell goal : goals_) {
      lane(move).add_stop(lane(move).place(goal), log_);
      lane(move).reopen_pockets(goal, start, lane(opposite(move)), log_);
    }
  }
  node_count_ = 1;
  allowance_ = first_allowance;
  best_ = no_node;
  if (moves_ == Moves::four) {
    Expander<Moves::four>{*this}.begin(start);
    while (!finish_four(*this)) allow(2 * allowance_);
  } else {
    Expander<Moves::eight>{*this}.begin(start);
    while (!finish_eight(*this)) allow(2 * allowance_);
  }
  log_.undo();
  effort_ += std::uint64_t{node_count_} * (moves_ == Moves::eight ? 20 : 14);
  for (const Node& node : std::span{nodes_}.first(node_count_)) table_[node.slot] = {};
  if (best_ == no_node) return std::nullopt;
  return path_to(best_);
}

/// The table has twice as many slots as there are nodes, and so is at most half full.
void JumpSearch::allow(std::size_t nodes) {
  allowance_ = nodes;
  if (nodes <= nodes_.size()) return;
  NodeTable old = std::move(table_);
  table_.reset(static_cast<unsigned>(index_of(2 * nodes)));
  nodes_.resize(nodes);
  for (NodeId id = 1; id < node_count_; ++id) {
    const NodeTable::Slot slot = old[std::exchange(nodes_[id].slot, 0)];
    if (slot.node == id) table_[nodes_[id].slot = table_.find(slot.cell)] = slot;
  }
}

/// From each node's parent, the path sweeps and then goes straight.
Path JumpSearch::path_to(NodeId id) {
  runs_.clear();
  const auto prepend = [&](Stretch stretch) {
    for (int steps = stretch.count; steps > 0; steps -= Run::max_length) {
      runs_.emplace_back(stretch.move, std::min(steps, Run::max_length));
    }
  };
  for (; nodes_[id].parent != no_node; id = nodes_[id].parent) {
    const auto [sweep, ray] = direct_way(moves_, nodes_[nodes_[id].parent].cell, nodes_[id].cell);
    prepend(ray);
    prepend(sweep);
  }
  return {nodes_[id].cell, {runs_.rbegin(), runs_.rend()}};
}

}  // namespace mazeway
