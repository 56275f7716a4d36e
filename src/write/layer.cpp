#include "write/layer.hpp"

#include <utility>

namespace mazeway {
namespace {

/// Some of the cells of one word.
struct Patch {
  int row;
  int word;
  Word cells;
};

/// Floods a layer outwards through open cells, a wave at a time and a word at a time.
class Flood {
 public:
  Flood(Layer& layer, const Grid& grid)
      : open_(grid.words()),
        wet_(layer.words()),
        rows_(grid.rows()),
        stride_(static_cast<int>(Grid::words_for(grid.cols()))) {}

  /// Takes in those of the cells that are open and dry. `grow(cells, dry)` may add more of the
  /// word.
  template <class Grow>
  void offer(int row, int word, Word cells, Grow grow) {
    if (cells == 0 || row < 0 || row >= rows_ || word < 0 || word >= stride_) return;
    const std::size_t at = static_cast<std::size_t>(row) * stride_ + word;
    const Word dry = open_[at] & ~wet_[at];
    if ((cells & dry) == 0) return;
    cells = grow(cells & dry, dry);
    wet_[at] |= cells;
    next_.push_back({row, word, cells});
  }

  void start_from_the_layer() {
    for (std::size_t at = 0; at < wet_.size(); ++at) {
      if (wet_[at] == 0) continue;
      next_.push_back({static_cast<int>(at / stride_), static_cast<int>(at % stride_), wet_[at]});
    }
  }

  /// Offers the neighbours of the last wave. False once there are none.
  template <class Grow>
  bool advance(bool diagonals, Grow grow) {
    std::swap(wave_, next_);
    next_.clear();
    for (const auto [row, word, cells] : wave_) {
      for (const int to : {row - 1, row, row + 1}) {
        if (to != row && !diagonals) {
          offer(to, word, cells, grow);
        } else {
          offer(to, word, cells << 1U | cells | cells >> 1U, grow);
          offer(to, word - 1, cells << 63U, grow);
          offer(to, word + 1, cells >> 63U, grow);
        }
      }
    }
    return !next_.empty();
  }

 private:
  std::span<const Word> open_;
  std::span<Word> wet_;
  int rows_;
  int stride_;
  std::vector<Patch> wave_;
  std::vector<Patch> next_;
};

/// The whole runs of `open` that hold one of `cells`.
constexpr auto whole_runs = [](Word cells, Word open) {
  // A carry ripples up to the end of a run. Downwards, each round doubles the distance covered.
  cells |= ((open + cells) ^ open) & open;
  for (unsigned distance = 1; distance < word_bits; distance *= 2) {
    cells |= (cells >> distance) & open;
    open &= open >> distance;
  }
  return cells;
};

}  // namespace

Layer reachable(const Grid& grid, Cell start, Rules rules) {
  Layer layer{grid};
  if (!grid.is_open(start)) return layer;
  // A diagonal that passes an open cell leads nowhere that two straight moves do not.
  const bool diagonals = rules.moves == Moves::eight && rules.corners == Corners::squeeze;
  Flood flood{layer, grid};
  flood.offer(start.row, start.col / word_bits, bit(start.col % word_bits), whole_runs);
  while (flood.advance(diagonals, whole_runs)) {
  }
  return layer;
}

void widen(Layer& layer, const Grid& grid, int steps) {
  if (steps <= 0) return;
  Flood flood{layer, grid};
  flood.start_from_the_layer();
  for (; steps > 0; --steps) flood.advance(false, [](Word cells, Word /*dry*/) { return cells; });
}

}  // namespace mazeway
