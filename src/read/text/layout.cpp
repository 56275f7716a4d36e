#include "read/text/layout.hpp"

#include <algorithm>

#include "read/text/symbols.hpp"

namespace mazeway::text {
namespace {

/// The start of a line tells enough, and keeps the survey's time apart from the maze's width.
constexpr std::size_t glance = 120;
constexpr std::size_t sample_size = 48;

/// Letters of any script, as near as a first byte tells. Boxes, blocks and emoji are not.
bool is_word_character(std::string_view character) {
  const auto lead = static_cast<Symbol>(character[0]);
  return is_letter(character[0]) || (lead >= 0xC3 && lead <= 0xED && lead != 0xE2);
}

/// A stretch of lines that are neither blank nor prose.
struct Stretch {
  const char* begin = nullptr;
  const char* end = nullptr;
  std::size_t lines = 0;
  /// Solid lines count for little, as they may be rules under a title.
  std::size_t weight = 0;
};

Stretch likeliest_stretch(const Source& source) {
  constexpr std::size_t most_prose = 10'000;
  constexpr std::size_t most_blank = 1'000'000;
  Stretch best;
  Stretch current;
  std::size_t prose = 0;
  std::size_t blank = 0;
  Lines lines{source.text};
  while (const auto line = lines.next()) {
    const std::string_view filled = trim(*line);
    if (filled.empty() || is_prose(filled)) {
      current = {};
      if (filled.empty() && ++blank > most_blank) source.fail_as_unknown("it is mostly blank");
      if (!filled.empty() && ++prose > most_prose + best.lines) break;
      continue;
    }
    if (current.lines++ == 0) current.begin = line->data();
    current.end = line->data() + line->size();
    current.weight += is_solid(filled) ? 1 : 2 * filled.size();
    if (current.weight > best.weight) best = current;
  }
  if (best.lines == 0 || prose > most_prose + best.lines) {
    source.fail_as_unknown(prose == 0 ? "it is blank" : "it reads as prose");
  }
  return best;
}

/// What a line suggests about blanks: do they separate values, or are they cells?
struct Spacing {
  /// It has several values, each one character or a number.
  bool apart = true;
  /// It has the gaps that blank cells would leave, and also single blanks.
  bool uneven = false;
  bool long_numbers = false;
  std::size_t values = 0;
};

/// Digits that are cells side by side, such as "1111" or "001".
bool are_packed_digits(std::string_view value) {
  if (value.size() < 2 || !std::ranges::all_of(value, is_digit)) return false;
  return value[0] == '0' || (value.size() >= 4 && is_solid(value) && value[0] != '9');
}

Spacing spacing_of(std::string_view line) {
  Spacing spacing;
  Layout{' '}.for_each_value(line, [&](std::string_view value) {
    ++spacing.values;
    if (!spacing.apart || value.empty() || character_size(value) == value.size()) return;
    spacing.long_numbers = true;
    if (!number_in(value) || are_packed_digits(value)) spacing.apart = false;
  });
  spacing.uneven = trim(line).find("   ") != std::string_view::npos;
  // A size line is short, and a lone long number is a row of digits.
  spacing.apart = spacing.apart && (spacing.values > 1 || trim(line).size() < 5);
  return spacing;
}

/// Whether blanks separate the values. In a grid of characters some line has a run of walls.
bool is_spaced(std::span<const std::string_view> sample) {
  std::vector<Spacing> spacings;
  std::size_t widest = 0;
  for (const std::string_view line : sample) {
    spacings.push_back(spacing_of(line));
    if (spacings.back().apart) widest = std::max(widest, spacings.back().values);
  }
  if (widest < 2) return false;
  SymbolSet used;
  std::size_t rows = 0;
  std::size_t full_rows = 0;
  bool uneven = false;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const Spacing& spacing = spacings[i];
    if (!spacing.apart || (spacing.values < std::min<std::size_t>(widest, 3) && !spacing.uneven))
      continue;
    used |= set_of(trim(sample[i]).substr(0, glance));
    ++rows;
    full_rows += spacing.values == widest;
    uneven = uneven || (spacing.uneven && !spacing.long_numbers);
  }
  if ((uneven && full_rows < rows) || used['|']) return false;
  if (std::ranges::any_of(sample,
                          [](std::string_view line) { return trim(line).starts_with('|'); }))
    return false;
  used.reset(' ');
  // Walls and marks alone are a sparse grid, whose floors are the blanks.
  const SymbolSet ascii = ~SymbolSet{} >> 128U;
  if ((used & ascii & ~set_of(wall_letters) & ~set_of(mark_letters)).none()) return false;
  std::size_t packed = 0;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    if (spacings[i].apart) continue;
    // One bad value among many does not make a row a run of walls.
    if (spacings[i].values > 2 && spacings[i].values == widest && rows > 1) continue;
    const std::string_view line = trim(sample[i]).substr(0, glance);
    const auto known = std::ranges::count_if(line, [&](Symbol byte) { return used[byte]; });
    if (2 * known >= std::ssize(line)) return false;
    ++packed;
  }
  return rows > packed;
}

/// Where the only digits are on lines of one or two numbers, those give a size or the ends.
void drop_sizes(std::vector<std::string_view>& sample) {
  const auto has_digits = [](std::string_view line) {
    return std::ranges::any_of(trim(line).substr(0, glance), is_digit);
  };
  const auto may_stay_out = [&](std::string_view line) {
    if (!has_digits(line)) return true;
    if (line.size() > glance) return false;
    std::vector<std::string_view> fields;
    split(line, separator_of(line), fields);
    return fields.size() <= 2 && std::ranges::all_of(fields, [](std::string_view field) {
             return to_int(field) && !are_packed_digits(field);
           });
  };
  const auto others = std::ssize(sample) - std::ranges::count_if(sample, has_digits);
  // "1 0" over "S G" is a table, but "4 6" over one line is a size.
  const bool sized = sample[0].find_first_of("23456789") != std::string_view::npos;
  if (others >= (sized ? 1 : 2) && std::ranges::all_of(sample, may_stay_out))
    std::erase_if(sample, has_digits);
}

Layout layout_of(std::span<const std::string_view> sample) {
  for (const char separator : {'\t', ';', ','}) {
    const auto separated = std::ranges::count_if(
        sample, [&](std::string_view line) { return separator_of(line) == separator; });
    if (2 * separated > std::ssize(sample)) return {separator};
  }
  return {is_spaced(sample) ? ' ' : Layout::none};
}

}  // namespace

bool is_prose(std::string_view line) {
  line = trim(line).substr(0, glance);
  // Most rows have hardly a letter, but for those that are walls and floors.
  std::uint8_t letters = 0;
  for (const char c : line) {
    const auto byte = static_cast<Symbol>(c);
    const auto small = static_cast<Symbol>(byte | 32U);
    letters += (small >= 'a') & (small <= 'z') & (small != 'x') & (small != 'o');
    letters += (byte >= 0xC3) & (byte != 0xE2);
  }
  if (letters < 2) return false;

  // A word has three different small letters, or four of any kind.
  std::string word;
  SymbolSet seen;
  int variety = 0;
  bool prose = false;
  const auto end_word = [&] {
    prose = prose || (variety >= 8 && !same_word(word, "true") && !same_word(word, "false"));
    word.clear();
    seen.reset();
    variety = 0;
  };
  Layout{}.for_each_value(line, [&](std::string_view character) {
    if (!is_word_character(character)) return end_word();
    word += character;
    // The o of a path and the O of a floor are one letter, and count as a capital.
    const auto key = static_cast<Symbol>(character == "o" ? 'O' : character.back());
    if (!seen[key] && lower(character[0]) != 'x') variety += key >= 'a' ? 3 : 2;
    seen.set(key);
  });
  end_word();
  return prose;
}

bool is_solid(std::string_view line) {
  if (line.empty()) return true;
  const std::size_t size = character_size(line);
  return line.substr(size) == line.substr(0, line.size() - size);
}

Survey survey(const Source& source, bool characters) {
  const Stretch stretch = likeliest_stretch(source);
  Survey result;
  result.lines = stretch.lines;
  Lines lines{{stretch.begin, static_cast<std::size_t>(stretch.end - stretch.begin)}};
  // An odd step meets both kinds of line in a maze whose walls and corridors take turns.
  const std::size_t step = stretch.lines / sample_size | 1U;
  for (std::size_t i = 0; const auto line = lines.next(); ++i) {
    if (i % step == 0 || i + 1 == stretch.lines) result.sample.push_back(*line);
  }
  drop_sizes(result.sample);
  if (!characters) result.layout = layout_of(result.sample);
  return result;
}

}  // namespace mazeway::text
