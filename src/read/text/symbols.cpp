#include "read/text/symbols.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>
#include <unicode/utf8.h>

#include "grid/bits.hpp"
#include "read/text/lines.hpp"

namespace mazeway::text {
namespace {

Look look_of_character(std::string_view character) {
  if (character.size() > 1) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(character.data());
    std::int32_t at = 0;
    UChar32 code = 0;
    U8_NEXT(bytes, at, static_cast<std::int32_t>(character.size()), code);
    if (code < 0xA0 || code == 0xFFFD) return Look::garbage;
    if (std::u32string_view{U"·•∙░□←↑→↓↖↗↘↙"}.find(code) != std::u32string_view::npos) {
      return Look::floor;
    }
    return code >= u'─' && code <= u'■' ? Look::drawn : Look::other;
  }
  const char c = character[0];
  if (static_cast<Symbol>(c) < ' ' || static_cast<Symbol>(c) >= 0x7F) return Look::garbage;
  if (is_digit(c)) return Look::number;
  if (wall_letters.find(c) != std::string_view::npos) return Look::wall;
  return std::string_view{" .-_oO"}.find(c) != std::string_view::npos ? Look::floor : Look::other;
}

constexpr char box_lead = '\xE2';

/// Whether the three bytes at `at` are a character from U+2500 to U+25FF.
bool is_box(const char* at) {
  return (at[0] == box_lead) & ((at[1] & 0xFC) == 0x94) & ((at[2] & 0xC0) == 0x80);
}

MAZEWAY_DISPATCH bool is_ascii_and_boxes(std::string_view line) {
  std::uint32_t unexplained = 0;
  for (const char byte : line) unexplained += static_cast<Symbol>(byte) >> 7U;
  for (std::size_t i = 0; i + 2 < line.size(); ++i) unexplained -= 3 * is_box(&line[i]);
  return unexplained == 0;
}

/// Tells apart the ASCII characters and the boxes by their last byte and the one before it.
std::size_t ending(char before, char last) {
  return (before & 3U) << 8U | static_cast<Symbol>(last);
}

}  // namespace

std::optional<double> number_in(std::string_view value) {
  if (value.ends_with('*')) value.remove_suffix(1);
  if (const std::optional<double> number = to_number(value)) return number;
  // A comma before three digits may set off thousands.
  const std::size_t comma = value.find(',');
  if (comma == std::string_view::npos || value.size() - comma == 4) return {};
  std::string with_point{value};
  with_point[comma] = '.';
  return to_number(with_point);
}

SymbolSet set_of(std::string_view ascii) {
  SymbolSet set;
  for (const char c : ascii) set.set(static_cast<Symbol>(c));
  return set;
}

Symbols::Symbols(bool costs) : costs_(costs) {
  for (char before = 0; before < 4; ++before)
    std::iota(&by_ending_[ending(before, 0)], &by_ending_[ending(before, '\x80')], Symbol{0});
}

Symbol Symbols::look_up(std::string_view value, bool share_positive) {
  if (value.empty() || value == "\u00A0" || value == "\u3000") return ' ';
  if (same_word(value, "true")) return '1';
  if (same_word(value, "false")) return '0';
  const std::optional<double> number =
      costs_ || !value.ends_with('*') ? number_in(value) : std::nullopt;
  if (number && *number >= 0 && *number <= 9 && *number == static_cast<int>(*number)) {
    return '0' + static_cast<int>(*number);
  }
  const auto known = std::ranges::find(entries_, value, &Entry::name);
  if (known != entries_.end()) return first_entry + (known - entries_.begin());
  const bool full = first_entry + entries_.size() == SymbolSet{}.size();
  if (number && (full || (share_positive && *number > 0))) return any_number;
  if (full) return any_word;
  Look look = number ? Look::number : Look::word;
  if (character_size(value) == value.size()) look = look_of_character(value);
  entries_.push_back({std::string{value}, look});
  return first_entry + entries_.size() - 1;
}

std::size_t Symbols::of_characters(std::string_view line, char* out) {
  std::size_t size = 0;
  if (is_ascii_and_boxes(line)) {
    // No branch here, as in a maze nothing foretells which character comes next.
    char before = 0;
    for (const char byte : line) {
      out[size] = static_cast<char>(by_ending_[ending(before, byte)]);
      size += (byte != box_lead) & (before != box_lead);
      before = byte;
    }
    if (std::string_view{out, size}.find('\0') == std::string_view::npos) return size;
  }
  size = 0;
  Layout{}.for_each_value(line, [&](std::string_view character) {
    const Symbol symbol = of(character);
    if (character.size() == 3 && is_box(character.data())) {
      by_ending_[ending(character[1], character[2])] = symbol;
    }
    out[size++] = static_cast<char>(symbol);
  });
  return size;
}

SymbolSet Symbols::named_by(std::string_view option, Layout layout) {
  const bool values = layout.separator != Layout::none && option.size() > 1 &&
                      (option.find(',') != std::string_view::npos || to_number(option) ||
                       same_word(option, "true") || same_word(option, "false"));
  SymbolSet set;
  Layout{values ? ',' : Layout::none}.for_each_value(option, [&](std::string_view value) {
    set.set(value.size() == 1 ? of(value) : look_up(value, false));
  });
  return set;
}

std::string Symbols::name(Symbol symbol) const {
  if (symbol < any_number) return {static_cast<char>(symbol)};
  return symbol < first_entry ? "..." : entries_[symbol - first_entry].name;
}

std::string Symbols::names(const SymbolSet& set) const {
  std::string characters;
  std::string values;
  bool numbers = false;
  for_each_in(set, [&](Symbol symbol) {
    const std::string value = name(symbol);
    numbers = numbers || character_size(value) < value.size();
    characters += value;
    values += values.empty() ? value : ',' + value;
  });
  return numbers || (set.count() > 1 && to_number(characters)) ? values : characters;
}

Look Symbols::look(Symbol symbol) const {
  if (symbol < any_number) return look_of_character(name(symbol));
  if (symbol < first_entry) return symbol == any_number ? Look::number : Look::word;
  return entries_[symbol - first_entry].look;
}

}  // namespace mazeway::text
