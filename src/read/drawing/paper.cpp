#include "read/drawing/paper.hpp"

#include <algorithm>
#include <utility>

#include "read/drawing/histogram.hpp"
#include "read/picture/decode.hpp"

namespace mazeway {
namespace {

std::uint16_t factor_to_white(int level) {
  return static_cast<std::uint16_t>((255 * 256 + level - 1) / level);
}

/// The paper's brightness in each square, or 0 where it is not yet known.
struct Squares {
  /// The least or greatest level among each square and its neighbours.
  template <class Pick>
  [[nodiscard]] std::vector<int> around(Pick pick) const {
    std::vector<int> result = levels;
    for (int at = 0; at < std::ssize(levels); ++at) {
      for (int row = std::max(at / across - 1, 0); row <= std::min(at / across + 1, down - 1);
           ++row) {
        for (int col = std::max(at % across - 1, 0); col <= std::min(at % across + 1, across - 1);
             ++col) {
          result[at] = pick(result[at], levels[row * across + col]);
        }
      }
    }
    return result;
  }
  [[nodiscard]] std::vector<int> highest() const {
    return around([](int a, int b) { return std::max(a, b); });
  }
  [[nodiscard]] std::vector<int> lowest() const {
    return around([](int a, int b) { return std::min(a, b); });
  }

  /// Settles each unknown square beside a known one at `level_of(square, dimmest such neighbour)`,
  /// for as long as that settles any.
  template <class LevelOf>
  void spread(LevelOf level_of) {
    for (bool changed = true; std::exchange(changed, false);) {
      const std::vector<int> known =
          around([](int a, int b) { return a == 0 || b == 0 ? a + b : std::min(a, b); });
      for (std::size_t at = 0; at < levels.size(); ++at) {
        if (levels[at] != 0 || known[at] == 0) continue;
        levels[at] = level_of(at, known[at]);
        changed |= levels[at] != 0;
      }
    }
  }

  int down;
  int across;
  std::vector<int> levels;
};

}  // namespace

Balance::Balance(const Picture& picture, bool invert) : flip(invert ? 255 : 0) {
  std::vector<Rgb> sample;
  Histogram greys;
  for_sample(picture.pixels.size(), [&](std::size_t index) {
    const Rgb pixel = picture.pixels[index];
    const auto flipped = [&](std::uint8_t value) -> std::uint8_t { return value ^ flip; };
    sample.push_back({flipped(pixel.red), flipped(pixel.green), flipped(pixel.blue)});
    greys.add(grey_of(sample.back()));
  });
  const int light = greys.quantile(0.99) * 3 / 4;
  std::array<Histogram, 3> channels;
  for (const Rgb pixel : sample) {
    if (grey_of(pixel) < light) continue;
    channels[0].add(pixel.red);
    channels[1].add(pixel.green);
    channels[2].add(pixel.blue);
  }
  std::array<int, 3> paper{};
  std::ranges::transform(channels, paper.begin(), [](auto& all) { return all.quantile(0.5); });
  for (std::size_t i = 0; i < paper.size(); ++i) {
    factors[i] = factor_to_white(std::max(paper[i], 32));
    absent[i] = 3 * paper[i] < std::ranges::max(paper) ? 255 : 0;
  }
}

Lighting::Lighting(std::span<const std::uint8_t> whiteness, int rows, int cols)
    : side(std::max(8, std::max(rows, cols) / 40)), across((cols + side - 1) / side) {
  Squares paper{(rows + side - 1) / side, across, {}};
  std::vector<int> brightest;
  const int step = (side / 24) | 1;
  for (int at = 0; at < paper.down * across; ++at) {
    const int top = at / across * side;
    const int left = at % across * side;
    Histogram square;
    for (int row = top; row < std::min(top + side, rows); row += step) {
      for (int col = left; col < std::min(left + side, cols); col += step) {
        square.add(whiteness[static_cast<std::size_t>(row) * cols + col]);
      }
    }
    // A dim square is paper in the shade if something is drawn on it. Else it may be solid wall.
    const int light = square.quantile(0.9);
    const bool drawn_on = light >= 80 && square.quantile(0.05) < light * 2 / 3;
    brightest.push_back(light);
    paper.levels.push_back(drawn_on || light >= 224 ? light : 0);
  }
  // Shade deepens gradually, where a wall starts at once.
  paper.spread([&](std::size_t at, int beside) {
    return brightest[at] >= std::max(48, beside * 7 / 8) ? brightest[at] : 0;
  });
  paper.spread([](std::size_t, int beside) { return beside; });
  // The first two steps pass over narrow dim patches. The third gives a square on the edge of a
  // shadow its darker side, so that the edge is not taken for a wall.
  paper.levels = paper.highest();
  paper.levels = paper.lowest();
  for (const int level : paper.lowest())
    factors.push_back(factor_to_white(level == 0 ? 255 : level));
}

}  // namespace mazeway
