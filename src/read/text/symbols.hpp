#pragma once

// Whatever stands for a cell, be it a character or a table's value, gets a number of one byte.
// From then on, one set of rules serves every spelling.

#include <array>
#include <bit>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/spelling.hpp"

namespace mazeway::text {

/// An ASCII character is its own symbol. An empty value is ' '.
using Symbol = unsigned char;
using SymbolSet = std::bitset<256>;

inline constexpr std::string_view wall_letters = "#Xx*%@";
inline constexpr std::string_view mark_letters = "SsAaPpGgEeFfTtBb";

SymbolSet set_of(std::string_view ascii);
inline SymbolSet only(Symbol symbol) { return SymbolSet{}.set(symbol); }

template <typename Visit>
void for_each_in(SymbolSet set, Visit visit) {
  constexpr std::size_t bits = 64;
  for (std::size_t first = 0; set.any(); first += bits, set >>= bits) {
    for (auto word = (set & SymbolSet{~std::uint64_t{0}}).to_ullong(); word != 0;
         word &= word - 1) {
      visit(static_cast<Symbol>(first + std::countr_zero(word)));
    }
  }
}

/// What a symbol conventionally is.
enum class Look : std::uint8_t {
  wall,   ///< # X x * % @
  drawn,  ///< a block or box-drawing character
  floor,  ///< a blank, a dot, a dash, an o or an arrow
  number,
  word,     ///< a value of several characters
  garbage,  ///< a control character, or not UTF-8
  other,
};

class Symbols {
 public:
  /// Stands for each number that has no symbol to itself.
  static constexpr Symbol any_number = 128;

  /// With `costs`, positive numbers share one symbol unless they were named before.
  explicit Symbols(bool costs = false);

  /// The symbol of a value. Equal numbers share one, and `true` and `false` are 1 and 0.
  Symbol of(std::string_view value) {
    if (value.size() == 1 && static_cast<Symbol>(value[0]) < 0x80) return value[0];
    if (value.size() >= sizeof(std::uint64_t)) return look_up(value, costs_);
    std::uint64_t key = 1;
    for (const char byte : value) key = key << 8U | static_cast<Symbol>(byte);
    const std::size_t slot = key * 0x9E3779B97F4A7C15U >> 56U;
    if (recent_keys_[slot] != key) {
      recent_keys_[slot] = key;
      recent_[slot] = look_up(value, costs_);
    }
    return recent_[slot];
  }

  /// Writes a symbol for each character of `line`, and returns their number.
  std::size_t of_characters(std::string_view line, char* out);

  /// The symbols that an option names: characters, or in a table values between commas.
  SymbolSet named_by(std::string_view option, Layout layout);

  [[nodiscard]] std::string name(Symbol symbol) const;
  /// The names one after another, as `named_by` takes them.
  [[nodiscard]] std::string names(const SymbolSet& set) const;
  [[nodiscard]] Look look(Symbol symbol) const;

 private:
  static constexpr Symbol any_word = 129;
  static constexpr Symbol first_entry = 130;

  struct Entry {
    std::string name;
    Look look;
  };

  Symbol look_up(std::string_view value, bool share_positive);

  bool costs_;
  std::vector<Entry> entries_;
  std::array<std::uint64_t, 256> recent_keys_{};
  std::array<Symbol, 256> recent_{};
  /// The symbols of ASCII and of the boxes and blocks met so far. The others are 0.
  std::array<Symbol, 1024> by_ending_{};
};

/// The number that a table's value spells, with a decimal point or a decimal comma. A '*' after it
/// marks a path through it.
std::optional<double> number_in(std::string_view value);

}  // namespace mazeway::text
