#include "route/uniform/pockets.hpp"

#include <bit>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

/// `seeds`, and the cells of `runs` from them up to the end of their run.
constexpr Word fill_up(Word seeds, Word runs) { return (((runs + seeds) ^ runs) & runs) | seeds; }

/// The same, down to the start of their run.
constexpr Word fill_down(Word seeds, Word runs) {
  for (unsigned span = 1; span < word_bits; span *= 2) {
    seeds |= runs & (seeds >> span);
    runs &= runs >> span;
  }
  return seeds;
}

/// One cell can spoil a run. That is carried to the run's end, and what ends unspoilt is a pocket.
MAZEWAY_DISPATCH void find_in_line(const Word* walls, Word* pockets, std::size_t width) {
  const Word* const walls_before = walls - width;
  const Word* const pockets_before = pockets - width;
  Word spoilt = 0;
  for (std::size_t i = 0; i < width; ++i) {
    const Word flaws = walls[i + width] | ~(walls_before[i] | pockets_before[i]) | spoilt >> 63U;
    spoilt = fill_up(flaws & ~walls[i], ~walls[i]);
    pockets[i] = ~(walls[i] | spoilt);
  }
  Word beyond = all_bits;
  for (std::size_t i = width; i-- > 0;) {
    const Word ends = pockets[i] & (walls[i] >> 1U | beyond << 63U);
    pockets[i] = ends == 0 ? 0 : fill_down(ends, pockets[i]);
    beyond = walls[i] | pockets[i];
  }
}

}  // namespace

Pockets::Pockets(const std::vector<Word>& walls, std::size_t width, std::size_t padding)
    : plane_(walls.size()) {
  for (std::size_t line = padding + width; line + width + padding < walls.size(); line += width) {
    find_in_line(&walls[line], &plane_[line], width);
  }
}

std::optional<Pockets::Span> Pockets::remove(std::size_t place, UndoLog& log) {
  if (((plane_[place / word_bits] >> place % word_bits) & 1U) == 0) return std::nullopt;
  std::size_t word = place / word_bits;
  Word others = ~plane_[word] << (word_bits - 1 - place % word_bits);
  for (; others == 0; others = ~plane_[--word]) place = word * word_bits - 1;
  const std::size_t first = place + 1 - static_cast<std::size_t>(std::countl_zero(others));
  // Adding a bit at the start of a run of ones clears the run, and sets the bit after it.
  word = first / word_bits;
  for (Word start = Word{1} << first % word_bits;; start = 1, ++word) {
    const Word sum = plane_[word] + start;
    const Word after = sum & ~plane_[word];
    log.set(plane_[word], sum ^ after);
    if (after != 0) return Span{first, word * word_bits + index_of(after) - 1};
  }
}

}  // namespace mazeway
