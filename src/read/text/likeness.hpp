#pragma once

#include <algorithm>
#include <map>
#include <span>

#include "read/text/layout.hpp"
#include "read/text/sheet.hpp"

namespace mazeway::text {

/// Tells the maze's rows from other lines.
class Likeness {
 public:
  Likeness(Sheet& sheet, std::span<const std::string_view> sample, bool costs)
      : symbols_(sheet.symbols), table_(sheet.layout.separator != Layout::none) {
    std::vector<std::string_view> rows;
    SymbolSet anywhere;
    for (const std::string_view line : sample) {
      rows.push_back(sheet.transcribe(line));
      anywhere |= symbols_in(rows.back());
    }
    width_ = commonest_width(rows);
    std::erase_if(rows, [&](std::string_view row) { return row.size() != width_; });
    // A title may be as wide as the maze, but has symbols that no other line has.
    SymbolSet seen = symbols_in(rows[rows.size() / 2]);
    for (const std::string_view row : rows) {
      own_ |= seen & symbols_in(row);
      seen |= symbols_in(row);
    }
    for_each_in(seen, [&](Symbol symbol) { drawn_ |= symbols_.look(symbol) == Look::drawn; });
    if (own_['|'] || (own_['-'] && (own_['+'] || anywhere['|']))) own_ |= set_of("+-|_ ");
    if (sheet.layout.separator != ' ') allow_blank_floors(anywhere);
    if (costs && table_) own_ |= set_of("0123456789").set(Symbols::any_number);
    own_ |= sheet.named;
    usual_ = own_ | set_of(wall_letters) | set_of(".oO");
  }

  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] bool has_blanks() const { return own_[' ']; }
  [[nodiscard]] bool has_thin_walls() const { return own_['|']; }

  /// As short as a size or a position, and not as wide as a row.
  [[nodiscard]] bool is_short(std::string_view row) const {
    row = trim(row);
    return row.size() < width_ && !has_blanks() &&
           (table_ ? row.size() <= 2 : row.size() <= 3 && std::ranges::all_of(row, is_digit));
  }

  [[nodiscard]] bool is_row(std::string_view line, std::string_view row) const {
    const bool full = row.size() == width_;
    const std::string_view start = trim(row).substr(0, glance);
    const auto is_own = [&](Symbol symbol) { return own_[symbol]; };
    if (full && std::ranges::all_of(start.substr(0, 32), is_own)) return true;
    std::size_t known = 0;
    std::size_t marks = 0;
    std::size_t strange = 0;
    for (const Symbol symbol : start) {
      if (symbol == ' ') {
        strange += !own_[' '] && !full;
      } else if (is_known(symbol, full)) {
        ++known;
      } else {
        ++(marks_[symbol] ? marks : strange);
      }
    }
    if (marks + strange == 0) return true;
    if (full)
      return is_prose(line) ? known > 0 && marks + strange <= 2
                            : known >= strange || (table_ && known > 0);
    if (is_prose(line) || marks > 2) return false;
    return strange == 0 ? known > 0 || has_blanks() : strange == 1 && known >= 4;
  }

 private:
  static constexpr std::size_t glance = 256;

  /// Where the sample has only walls and marks, the floor is blank. Then its rows may have lost any
  /// number of cells at their ends, and those of the commonest width need not show the walls.
  void allow_blank_floors(const SymbolSet& sampled) {
    SymbolSet walls;
    for_each_in(sampled, [&](Symbol symbol) {
      walls[symbol] = symbols_.look(symbol) == Look::wall || symbols_.look(symbol) == Look::drawn;
    });
    if ((sampled & ~walls & ~marks_ & ~only(' ')).any()) return;
    own_.set(' ');
    if ((own_ & walls).any()) return;
    own_ |= walls.any() ? walls : set_of(wall_letters);
    drawn_ = drawn_ || walls.none();
  }

  [[nodiscard]] bool is_known(Symbol symbol, bool in_full_row) const {
    if ((in_full_row ? usual_ : own_)[symbol]) return true;
    const Look look = symbols_.look(symbol);
    return (look == Look::drawn && drawn_) || (look == Look::number && table_ && in_full_row);
  }

  static SymbolSet symbols_in(std::string_view row) { return set_of(trim(row).substr(0, glance)); }

  /// Many lines count for more than long ones, and solid ones for little.
  static std::size_t commonest_width(std::span<const std::string_view> rows) {
    std::map<std::size_t, std::size_t> votes;
    for (const std::string_view row : rows) votes[row.size()] += is_solid(row) ? 1 : 4;
    const auto weight = [](const auto& vote) { return vote.first * vote.second * vote.second; };
    return std::ranges::max_element(votes, {}, weight)->first;
  }

  const Symbols& symbols_;
  bool table_;
  std::size_t width_ = 0;
  SymbolSet own_;
  SymbolSet usual_;
  SymbolSet marks_ = set_of(mark_letters);
  /// Box drawing has many characters, some of them used once.
  bool drawn_ = false;
};

}  // namespace mazeway::text
