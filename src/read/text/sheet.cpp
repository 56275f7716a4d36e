#include "read/text/sheet.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>
#include <span>

#include "grid/bits.hpp"

namespace mazeway::text {
namespace {

/// Bit `i` tells whether byte `i` of the 64 at `bytes` is `symbol`.
Word matches(const char* bytes, Symbol symbol) {
  std::array<std::uint8_t, word_bits> flags;
  for (std::size_t i = 0; i < flags.size(); ++i) flags[i] = static_cast<Symbol>(bytes[i]) == symbol;
  Word word = 0;
  for (std::size_t i = 0; i < flags.size(); i += 8) {
    Word eight = 0;
    std::memcpy(&eight, &flags[i], sizeof eight);
    // The product has the low bit of each of the eight bytes in its top byte.
    constexpr Word gather =
        std::endian::native == std::endian::little ? 0x0102040810204080 : 0x8040201008040201;
    word |= (eight * gather >> 56U) << i;
  }
  return word;
}

/// A maze is nearly all wall and floor. So count two symbols a word at a time, the others one by
/// one, and keep the two commonest in the lead.
MAZEWAY_DISPATCH void count_symbols(std::span<const std::string_view> rows, Census& census) {
  std::array<Symbol, 2> lead{'#', ' '};
  for (std::string_view row : rows) {
    for (; row.size() >= word_bits; row.remove_prefix(word_bits)) {
      Word rest = all_bits;
      for (const Symbol symbol : lead) {
        const Word found = matches(row.data(), symbol);
        census[symbol] += std::popcount(found);
        rest &= ~found;
      }
      if (rest == 0) continue;
      const Symbol rival = row[std::countr_zero(rest)];
      for (; rest != 0; rest &= rest - 1)
        ++census[static_cast<Symbol>(row[std::countr_zero(rest)])];
      Symbol& weaker = census[lead[0]] < census[lead[1]] ? lead[0] : lead[1];
      if (census[rival] > census[weaker]) weaker = rival;
    }
    for (const char symbol : row) ++census[static_cast<Symbol>(symbol)];
  }
}

/// Sets the bits of the cells that hold one of `listed`, which are those of `table`.
MAZEWAY_DISPATCH void mark_symbols(std::string_view row, std::span<const Symbol> listed,
                                   const std::array<bool, 256>& table, Word* words) {
  constexpr std::size_t most_compared = 4;
  for (; !row.empty(); row.remove_prefix(std::min<std::size_t>(word_bits, row.size()))) {
    Word word = 0;
    if (row.size() >= word_bits && listed.size() <= most_compared) {
      for (const Symbol symbol : listed) word |= matches(row.data(), symbol);
    } else {
      for (std::size_t i = std::min<std::size_t>(word_bits, row.size()); i-- > 0;) {
        word = word << 1U | Word{table[static_cast<Symbol>(row[i])]};
      }
    }
    *words++ = word;
  }
}

/// Finds the cells of a row that hold one of a set of symbols.
class Sieve {
 public:
  explicit Sieve(const SymbolSet& set) {
    for_each_in(set, [&](Symbol symbol) {
      table_[symbol] = true;
      listed_.push_back(symbol);
    });
  }

  void operator()(std::string_view row, Word* words) const {
    mark_symbols(row, listed_, table_, words);
  }

 private:
  std::array<bool, 256> table_{};
  std::vector<Symbol> listed_;
};

MAZEWAY_DISPATCH bool is_ascii(std::string_view line) {
  Symbol all = 0;
  for (const char byte : line) all |= static_cast<Symbol>(byte);
  return all < 0x80;
}

/// Copies the values of a line such as "1,0,1", in which each is one ASCII character and `stride`
/// bytes from the last. False if the line is not like that.
template <std::size_t Stride>
bool copy_evenly(std::string_view line, char separator, char* out) {
  if (line.size() % Stride != 1) return false;
  const auto unfit = [&](char c) { return static_cast<signed char>(c) <= ' ' || c == separator; };
  const std::size_t last = line.size() / Stride;
  std::uint8_t faults = unfit(line.back());
  for (std::size_t i = 0; i < last; ++i) {
    out[i] = line[i * Stride];
    faults |= unfit(out[i]);
    faults |= line[i * Stride + 1] != separator;
    if constexpr (Stride == 3) faults |= line[i * Stride + 2] != ' ';
  }
  out[last] = line.back();
  return faults == 0;
}

/// The number of values copied, or 0 if they are not evenly spaced.
MAZEWAY_DISPATCH std::size_t copy_if_even(std::string_view line, char separator, char* out) {
  if (line.size() < 3 || line[1] != separator) return 0;
  if (line[2] == ' ') return copy_evenly<3>(line, separator, out) ? line.size() / 3 + 1 : 0;
  return copy_evenly<2>(line, separator, out) ? line.size() / 2 + 1 : 0;
}

}  // namespace

SymbolSet present_in(const Census& census) {
  SymbolSet set;
  for (std::size_t symbol = 0; symbol < census.size(); ++symbol) set[symbol] = census[symbol] > 0;
  return set;
}

std::uint64_t total(const Census& census, const SymbolSet& set) {
  std::uint64_t sum = 0;
  for_each_in(set, [&](Symbol symbol) { sum += census[symbol]; });
  return sum;
}

Sheet::Sheet(const Source& text, Layout division, const ReadOptions& options)
    : source(text), layout(division), symbols(options.costs) {
  // Named now, these numbers keep symbols of their own.
  for (const auto* option : {&options.wall, &options.start_mark, &options.goal_mark}) {
    named |= symbols.named_by(*option, layout);
  }
  for (const auto& [name, cost] : options.symbol_costs) named |= symbols.named_by(name, layout);
}

char* Sheet::allocate(std::size_t size) {
  return blocks_.emplace_back(std::make_unique_for_overwrite<char[]>(size)).get();
}

std::string_view Sheet::transcribe(std::string_view line) {
  const bool characters = layout.separator == Layout::none;
  if (characters && is_ascii(line)) return trim_right(line);
  if (transcript_ == nullptr) transcript_ = allocate(source.text.size() + 1);
  char* const out = transcript_ + (line.data() - source.text.data());
  if (characters) return trim_right({out, symbols.of_characters(line, out)});
  std::size_t size = copy_if_even(trim_right(line), layout.separator, out);
  if (size == 0) {
    layout.for_each_value(line, [&](std::string_view value) { out[size++] = symbols.of(value); });
  }
  return trim_right({out, size});
}

void Sheet::settle() {
  std::size_t width = 0;
  std::size_t typed = 0;
  for (const std::string_view row : rows) {
    width = std::max(width, row.size());
    typed += row.size() + 1;
  }
  Grid::check_size(std::ssize(rows), static_cast<std::int64_t>(width));
  // One long line among many short ones must not cost more than the file's size warrants.
  if (rows.size() * width > 64 * typed + (1U << 20U)) {
    source.fail_as_unknown("its lines are of very different lengths");
  }
  cols = static_cast<int>(width);
  census = {};
  count_symbols(rows, census);
}

std::vector<Cell> Sheet::find(const SymbolSet& wanted, std::size_t most) const {
  most = std::min<std::uint64_t>(most, total(census, wanted));
  if (most == 0) return {};
  const Sieve sieve{wanted};
  std::vector<Word> words(Grid::words_for(cols));
  std::vector<Cell> cells;
  for (int row = 0; row < height() && cells.size() < most; ++row) {
    sieve(rows[row], words.data());
    for (std::size_t i = 0; i < Grid::words_for(static_cast<int>(rows[row].size())); ++i) {
      for (Word word = words[i]; word != 0 && cells.size() < most; word &= word - 1) {
        cells.push_back({row, static_cast<int>(i) * word_bits + std::countr_zero(word)});
      }
    }
  }
  return cells;
}

Grid Sheet::pack(const SymbolSet& walls) const {
  // Short rows end in blanks, so sift out whichever kind a blank is not.
  const bool blank_walls = walls[' '];
  const Sieve sieve{(blank_walls ? ~walls : walls) & present_in(census)};
  const std::size_t stride = Grid::words_for(cols);
  std::vector<Word> words(rows.size() * stride);
  for (std::size_t row = 0; row < rows.size(); ++row) sieve(rows[row], &words[row * stride]);
  if (!blank_walls) {
    for (Word& word : words) word = ~word;
  }
  return {height(), cols, std::move(words)};
}

std::string_view Sheet::value(Cell cell) const {
  const std::string_view line = lines[std::min(ruler.line(cell.row), lines.size() - 1)];
  std::string_view found = line.substr(line.size());
  std::size_t index = 0;
  layout.for_each_value(line, [&](std::string_view value) {
    if (index++ == ruler.value(cell.col)) found = value;
  });
  return found;
}

}  // namespace mazeway::text
