#include "read/text/symbols.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <unicode/utf8.h>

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
  if (std::string_view{"#Xx*%@"}.find(c) != std::string_view::npos) return Look::wall;
  return std::string_view{" .-_oO"}.find(c) != std::string_view::npos ? Look::floor : Look::other;
}

}  // namespace

SymbolSet set_of(std::string_view ascii) {
  SymbolSet set;
  for (const char c : ascii) set.set(static_cast<Symbol>(c));
  return set;
}

Symbol Symbols::look_up(std::string_view value, bool share_positive) {
  if (value.empty() || value == "\u00A0" || value == "\u3000") return ' ';
  if (same_word(value, "true")) return '1';
  if (same_word(value, "false")) return '0';
  const std::optional<double> number = to_number(costs_ ? without_trail(value) : value);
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
