// Rosenfeld's parallel thinning, 64 pixels at a time: each pass changes the rim that faces one way.
// The work goes tile by tile, and a tile rests until something in or beside it changes.

#include "maze/thinning.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

constexpr int tile_rows = 8;
constexpr int tile_words = 4;
using Tile = std::array<std::array<Word, tile_words>, tile_rows>;

enum class Change : bool { peel, grow };

/// For each pixel of a word, whether the one at that offset is set.
template <int Down, int Right>
Word beside(const Word* word, std::ptrdiff_t stride) {
  word += Down * stride;
  if constexpr (Right > 0) return word[0] >> 1U | word[1] << 63U;
  if constexpr (Right < 0) return word[0] << 1U | word[-1] >> 63U;
  return word[0];
}

/// The pixels that can change, all at once, on the rim that faces `Down`,`Right`. Such a pixel has
/// a neighbour behind it, through which any neighbour at its side is joined without it.
template <int Down, int Right>
Word changeable(const Word* word, std::ptrdiff_t stride, Change change) {
  const Word one_side = beside<Right, Down>(word, stride);
  const Word other_side = beside<-Right, -Down>(word, stride);
  const Word simple = ~beside<Down, Right>(word, stride) & beside<-Down, -Right>(word, stride) &
                      (~one_side | beside<Right - Down, Down - Right>(word, stride)) &
                      (~other_side | beside<-Right - Down, -Down - Right>(word, stride));
  // A pixel with nothing at either side is the tip of a line, and stays.
  return simple & (change == Change::grow ? ~*word : *word & (one_side | other_side));
}

/// Fills in what the pass facing `side` changes in a tile, and tells whether that is anything.
MAZEWAY_DISPATCH bool plan(const Word* __restrict shape, const Word* __restrict allowed,
                           std::ptrdiff_t stride, Move side, Change change, Tile& flips) {
  const auto each = [&](auto changeable_at) {
    Word any = 0;
    for (int row = 0; row < tile_rows; ++row) {
      for (int i = 0; i < tile_words; ++i) {
        const std::ptrdiff_t at = row * stride + i;
        any |= flips[row][i] = changeable_at(shape + at) & allowed[at];
      }
    }
    return any != 0;
  };
  switch (side) {
    case Move::up:
      return each([&](const Word* word) { return changeable<-1, 0>(word, stride, change); });
    case Move::down:
      return each([&](const Word* word) { return changeable<1, 0>(word, stride, change); });
    case Move::left:
      return each([&](const Word* word) { return changeable<0, -1>(word, stride, change); });
    default: return each([&](const Word* word) { return changeable<0, 1>(word, stride, change); });
  }
}

class Reshaper {
 public:
  Reshaper(const Mask& shape, const Mask& allowed, Change change)
      : result_(shape.rows(), shape.cols()),
        down_((shape.rows() + tile_rows - 1) / tile_rows),
        across_((std::ssize(shape.row(0)) + tile_words - 1) / tile_words),
        stride_(across_ * tile_words + 2),
        change_(change),
        shape_(padded(shape)),
        allowed_(padded(allowed)),
        passes_left_(down_ * across_, 4) {}

  Mask run(int layers) && {
    for (int layer = 0; layer < layers; ++layer) {
      bool changed = false;
      for (const Move side : {Move::up, Move::down, Move::left, Move::right}) changed |= pass(side);
      if (!changed) break;
    }
    for (int row = 0; row < result_.rows(); ++row) {
      std::copy_n(&shape_[index(row, 0)], result_.row(row).size(), result_.row(row).begin());
    }
    return std::move(result_);
  }

 private:
  struct Planned {
    std::ptrdiff_t down;
    std::ptrdiff_t across;
    Tile flips;
  };

  [[nodiscard]] std::ptrdiff_t index(std::ptrdiff_t row, std::ptrdiff_t word) const {
    return (row + 1) * stride_ + word + 1;
  }

  /// Whole tiles, with an empty word all round.
  [[nodiscard]] std::vector<Word> padded(const Mask& mask) const {
    std::vector<Word> words((down_ * tile_rows + 2) * stride_);
    for (int row = 0; row < mask.rows(); ++row) {
      std::ranges::copy(mask.row(row), &words[index(row, 0)]);
    }
    return words;
  }

  bool pass(Move side) {
    bool changed = false;
    // A band of tiles is changed only after the band below has read it.
    for (std::ptrdiff_t down = 0; down <= down_; ++down) {
      std::swap(band_, band_above_);
      band_.clear();
      if (down < down_) plan_band(down, side);
      for (const Planned& tile : band_above_) apply(tile);
      changed |= !band_above_.empty();
    }
    return changed;
  }

  void plan_band(std::ptrdiff_t down, Move side) {
    Planned tile{down, 0, {}};
    for (; tile.across < across_; ++tile.across) {
      std::uint8_t& left = passes_left_[down * across_ + tile.across];
      if (left == 0) continue;
      --left;
      const std::ptrdiff_t at = index(down * tile_rows, tile.across * tile_words);
      if (plan(&shape_[at], &allowed_[at], stride_, side, change_, tile.flips)) {
        band_.push_back(tile);
      }
    }
  }

  void apply(const Planned& tile) {
    for (int row = 0; row < tile_rows; ++row) {
      Word* words = &shape_[index(tile.down * tile_rows + row, tile.across * tile_words)];
      for (int i = 0; i < tile_words; ++i) words[i] ^= tile.flips[row][i];
    }
    const auto near = [](std::ptrdiff_t at, std::ptrdiff_t end) {
      return std::pair{std::max<std::ptrdiff_t>(at - 1, 0), std::min(at + 1, end - 1)};
    };
    const auto [top, bottom] = near(tile.down, down_);
    const auto [left, right] = near(tile.across, across_);
    for (std::ptrdiff_t down = top; down <= bottom; ++down) {
      for (std::ptrdiff_t i = left; i <= right; ++i) passes_left_[down * across_ + i] = 4;
    }
  }

  Mask result_;
  std::ptrdiff_t down_;
  std::ptrdiff_t across_;
  std::ptrdiff_t stride_;
  Change change_;
  std::vector<Word> shape_;
  std::vector<Word> allowed_;
  std::vector<std::uint8_t> passes_left_;
  std::vector<Planned> band_;
  std::vector<Planned> band_above_;
};

}  // namespace

Mask centre_lines(const Mask& shape) {
  return Reshaper{shape, shape, Change::peel}.run(std::numeric_limits<int>::max());
}

Mask trimmed(const Mask& shape, const Mask& unwanted) {
  return Reshaper{shape, unwanted, Change::peel}.run(1);
}

Mask regrown(const Mask& shape, const Mask& room, int layers) {
  return Reshaper{shape, room, Change::grow}.run(layers);
}

}  // namespace mazeway
