// Rosenfeld's parallel thinning, 64 pixels at a time: each pass changes the rim that faces one way.
// The work goes tile by tile, and a tile rests until something in or beside it changes.

#include "maze/thinning.hpp"

#include <array>
#include <limits>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

/// A tile is one word wide.
constexpr int tile_rows = 16;

enum class Change : bool { peel, grow };

/// For each pixel of a word, whether the one at that offset is set.
template <int Down, int Right>
Word beside(const Word* word, std::ptrdiff_t stride) {
  word += Down;
  if constexpr (Right > 0) return word[0] >> 1U | word[stride] << 63U;
  if constexpr (Right < 0) return word[0] << 1U | word[-stride] >> 63U;
  return word[0];
}

/// The pixels that can change, all at once, on the rim that faces `Down`,`Right`. Such a pixel has
/// a neighbour behind it, through which any neighbour at its side is joined without it.
template <int Down, int Right>
Word changeable(const Word* word, std::ptrdiff_t stride, Word growing) {
  const Word one_side = beside<Right, Down>(word, stride);
  const Word other_side = beside<-Right, -Down>(word, stride);
  const Word simple = ~beside<Down, Right>(word, stride) & beside<-Down, -Right>(word, stride) &
                      (~one_side | beside<Right - Down, Down - Right>(word, stride)) &
                      (~other_side | beside<-Right - Down, -Down - Right>(word, stride));
  // A pixel with nothing at either side is the tip of a line, and stays.
  return simple & (*word ^ growing) & (one_side | other_side | growing);
}

/// Fills in what the pass facing `side` changes in a tile, and returns the columns that it touches.
MAZEWAY_DISPATCH Word plan(const Word* __restrict shape, const Word* __restrict allowed,
                           std::ptrdiff_t stride, Move side, Change change,
                           Word* __restrict flips) {
  const Word growing = change == Change::grow ? all_bits : 0;
  const auto each = [&](auto changeable_at) {
    Word any = 0;
    for (int row = 0; row < tile_rows; ++row)
      any |= flips[row] = changeable_at(shape + row) & allowed[row];
    return any;
  };
  switch (side) {
    case Move::up:
      return each([&](const Word* word) { return changeable<-1, 0>(word, stride, growing); });
    case Move::down:
      return each([&](const Word* word) { return changeable<1, 0>(word, stride, growing); });
    case Move::left:
      return each([&](const Word* word) { return changeable<0, -1>(word, stride, growing); });
    default: return each([&](const Word* word) { return changeable<0, 1>(word, stride, growing); });
  }
}

/// Holds a shape in strips one word wide, each from top to bottom, with an empty tile all round.
class Reshaper {
 public:
  Reshaper(const Mask& shape, const Mask& allowed, Change change)
      : result_(shape.rows(), shape.cols()),
        strips_(std::ssize(shape.row(0))),
        strip_tiles_((shape.rows() + tile_rows - 1) / tile_rows + 2),
        change_(change),
        shape_(in_strips(shape)),
        allowed_(in_strips(allowed)),
        passes_left_((strips_ + 2) * strip_tiles_, sides.size()) {}

  Mask run(int layers) && {
    for (int layer = 0; layer < layers; ++layer) {
      bool changed = false;
      for (const Move side : sides) changed |= pass(side);
      if (!changed) break;
    }
    for (int row = 0; row < result_.rows(); ++row) {
      for (std::ptrdiff_t i = 0; i < strips_; ++i) result_.row(row)[i] = shape_[index(row, i)];
    }
    return std::move(result_);
  }

 private:
  /// In this order, the line through an even width is the upper or left of the middle two.
  static constexpr std::array sides{Move::down, Move::up, Move::right, Move::left};

  struct Planned {
    std::ptrdiff_t tile;
    Word columns;
    std::array<Word, tile_rows> flips;
  };

  [[nodiscard]] std::ptrdiff_t index(std::ptrdiff_t row, std::ptrdiff_t strip) const {
    return ((strip + 1) * strip_tiles_ + 1) * tile_rows + row;
  }

  [[nodiscard]] std::vector<Word> in_strips(const Mask& mask) const {
    std::vector<Word> words((strips_ + 2) * strip_tiles_ * tile_rows);
    for (int row = 0; row < mask.rows(); ++row) {
      for (std::ptrdiff_t i = 0; i < strips_; ++i) words[index(row, i)] = mask.row(row)[i];
    }
    return words;
  }

  bool pass(Move side) {
    bool changed = false;
    // A strip is changed only after the next has read it.
    for (std::ptrdiff_t strip = 0; strip <= strips_; ++strip) {
      std::swap(planned_, planned_before_);
      planned_.clear();
      if (strip < strips_) plan_strip(strip, side);
      for (const Planned& planned : planned_before_) apply(planned);
      changed |= !planned_before_.empty();
    }
    return changed;
  }

  void plan_strip(std::ptrdiff_t strip, Move side) {
    const std::ptrdiff_t first = index(0, strip) / tile_rows;
    const std::ptrdiff_t end = first + strip_tiles_ - 2;
    std::uint8_t* const passes_left = passes_left_.data();
    Planned planned{};
    for (std::ptrdiff_t tile = first; tile < end; ++tile) {
      if (passes_left[tile] == 0) continue;
      --passes_left[tile];
      planned.tile = tile;
      planned.columns = plan(&shape_[tile * tile_rows], &allowed_[tile * tile_rows],
                             strip_tiles_ * tile_rows, side, change_, planned.flips.data());
      if (planned.columns != 0) planned_.push_back(planned);
    }
  }

  /// Also wakes the tiles that border on a changed pixel.
  void apply(const Planned& planned) {
    Word* const words = &shape_[planned.tile * tile_rows];
    for (int row = 0; row < tile_rows; ++row) words[row] ^= planned.flips[row];
    const auto wake_in_strip = [&](std::ptrdiff_t tile) {
      passes_left_[tile] = sides.size();
      if (planned.flips.front() != 0) passes_left_[tile - 1] = sides.size();
      if (planned.flips.back() != 0) passes_left_[tile + 1] = sides.size();
    };
    wake_in_strip(planned.tile);
    if ((planned.columns & bit(0)) != 0) wake_in_strip(planned.tile - strip_tiles_);
    if ((planned.columns & bit(word_bits - 1)) != 0) wake_in_strip(planned.tile + strip_tiles_);
  }

  Mask result_;
  std::ptrdiff_t strips_;
  std::ptrdiff_t strip_tiles_;
  Change change_;
  std::vector<Word> shape_;
  std::vector<Word> allowed_;
  std::vector<std::uint8_t> passes_left_;
  std::vector<Planned> planned_;
  std::vector<Planned> planned_before_;
};

}  // namespace

Mask thinned(const Mask& shape, const Mask& pinned) {
  return Reshaper{shape, shape - pinned, Change::peel}.run(std::numeric_limits<int>::max());
}

Mask trimmed(const Mask& shape, const Mask& unwanted) {
  return Reshaper{shape, unwanted, Change::peel}.run(1);
}

Mask regrown(const Mask& shape, const Mask& room, int layers) {
  return Reshaper{shape, room, Change::grow}.run(layers);
}

}  // namespace mazeway
