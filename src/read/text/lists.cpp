#include "read/text/lists.hpp"

#include <algorithm>
#include <utility>

namespace mazeway::text {
namespace {

constexpr auto nowhere = std::string_view::npos;

constexpr char closer_of(char opener) {
  switch (opener) {
    case '[': return ']';
    case '{': return '}';
    case '(': return ')';
    case '"':
    case '\'': return opener;
    default: return 0;
  }
}

constexpr bool is_quote(char c) { return c == '"' || c == '\''; }

/// Rows in brackets or in quotes, with only commas, spaces and comments between them.
struct List {
  char opener = 0;
  std::vector<std::string_view> rows;
  std::size_t size = 0;
  /// Where a last row starts that is never closed.
  std::string_view cut_off;

  [[nodiscard]] bool could_be_a_maze() const { return rows.size() >= 2 && size >= 3 * rows.size(); }
};

class ListScanner {
 public:
  explicit ListScanner(std::string_view text) : text_(text) {}

  /// The next list, or nothing at the end of the text.
  std::optional<List> next() {
    for (; at_ < text_.size(); ++at_) {
      if (closer_of(text_[at_]) == 0) continue;
      List list{text_[at_], {}, 0, {}};
      const std::size_t start = at_;
      while (at_ < text_.size() && text_[at_] == list.opener && take_row(list)) skip_between();
      // Brackets that hold one row, or none, may hold a list of strings: go on inside them.
      const bool holds_strings =
          !is_quote(list.opener) && list.rows.size() == 1 &&
          (list.rows[0].find('"') != nowhere || list.rows[0].find('\'') != nowhere);
      if (list.rows.empty() || holds_strings) at_ = start + 1;
      if (is_quote(list.opener) ? are_strings(list) : !list.rows.empty()) return list;
      --at_;
    }
    return {};
  }

 private:
  /// Quoted values of a table are not rows, which are of several characters, and alike in length.
  static bool are_strings(const List& list) {
    return list.rows.size() >= 2 && std::ranges::all_of(list.rows, [](std::string_view row) {
             return row.size() >= 3 && character_size(row) < row.size() &&
                    (!to_number(row) || row.find('.') == nowhere);
           });
  }

  /// Takes a row that holds no brackets, and is on one line if it is a string.
  bool take_row(List& list) {
    const bool string = is_quote(list.opener);
    std::size_t end = at_ + 1;
    if (string) {
      while (end < text_.size() && text_[end] != list.opener && text_[end] != '\n' &&
             text_[end] != '\r')
        ++end;
    } else {
      end = next_bracket(end);
    }
    if (end == text_.size() && !list.rows.empty()) list.cut_off = text_.substr(at_);
    if (end == text_.size() || text_[end] != closer_of(list.opener)) return false;
    list.rows.push_back(text_.substr(at_ + 1, end - at_ - 1));
    list.size += list.rows.back().size();
    at_ = end + 1;
    return true;
  }

  [[nodiscard]] std::size_t next_bracket(std::size_t at) const {
    // Clearing a bit or two makes '{' a '[', '}' a ']', and ')' a '('.
    const auto is_bracket = [](char c) {
      return ((c & 0xDF) == '[') | ((c & 0xDF) == ']') | ((c & 0xFE) == '(');
    };
    constexpr std::size_t stride = 32;
    for (; at + stride <= text_.size(); at += stride) {
      std::uint8_t found = 0;
      for (std::size_t i = 0; i < stride; ++i) found |= is_bracket(text_[at + i]);
      if (found != 0) break;
    }
    while (at < text_.size() && is_bracket(text_[at]) == 0) ++at;
    return at;
  }

  /// It goes no further than a long comment, as `next` may come back over the same text.
  void skip_between() {
    const std::string_view near = text_.substr(0, at_ + 400);
    for (; at_ < near.size(); ++at_) {
      if (text_[at_] == '#' || text_.substr(at_).starts_with("//")) {
        at_ = std::min(near.find_first_of("\r\n", at_), near.size() - 1);
      } else if (!is_space(text_[at_]) && text_[at_] != ',') {
        return;
      }
    }
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

/// Whether the list's first row is itself in brackets.
bool is_nested(const Source& source, const List& list) {
  std::string_view before = source.text.substr(0, list.rows[0].data() - 1 - source.text.data());
  while (!before.empty() && is_space(before.back())) before.remove_suffix(1);
  return !before.empty() && closer_of(before.back()) != 0 && !is_quote(before.back());
}

/// The largest list, if it is much of the text. Others may hold the ends, or a path.
std::optional<List> main_list(const Source& source) {
  if (std::ranges::none_of(std::string_view{"[{(\"'"},
                           [&](char c) { return source.text.find(c) != nowhere; })) {
    return {};
  }
  std::optional<List> largest;
  std::optional<List> second;
  ListScanner scanner{source.text};
  while (std::optional<List> list = scanner.next()) {
    const bool pairs = !is_quote(list->opener) && std::ranges::count(list->rows[0], ',') == 1;
    const bool fit = list->could_be_a_maze() || is_nested(source, *list);
    // Pairs are positions, unless they open the file.
    if (!fit || (pairs && list->rows[0].data() - source.text.data() > 32)) continue;
    if (!largest || list->size > largest->size) std::swap(list, largest);
    if (list && (!second || list->size > second->size)) second = std::move(list);
  }
  if (!largest) return {};
  const auto filled =
      static_cast<std::size_t>(std::ranges::count_if(source.text, [](char c) { return c > ' '; }));
  const std::size_t allowed =
      is_nested(source, *largest) ? 4 * largest->size + 200 : 3 * largest->size;
  if (filled > allowed) return {};
  if (second && second->opener == largest->opener && second->rows.size() >= 3 &&
      8 * second->size >= largest->size) {
    source.fail_as_several(
        std::ranges::max(second->rows[0], largest->rows[0], {}, &std::string_view::data));
  }
  return largest;
}

Layout layout_of(const List& list) {
  if (is_quote(list.opener)) return {};
  const std::string_view row = list.rows[0];
  return {row.find(',') != nowhere ? ',' : ' ',
          list.opener == '{' || row.find('\'') != nowhere ? '\'' : '"'};
}

}  // namespace

std::optional<Sheet> find_list(const Source& source, const ReadOptions& options) {
  std::optional<List> list = main_list(source);
  if (!list) return {};
  const std::string_view last = list->rows.back();
  const std::string_view rest =
      source.text.substr(last.data() + last.size() + 1 - source.text.data());
  if (!list->cut_off.empty() ||
      (is_nested(source, *list) && rest.find_first_of("]})") == nowhere)) {
    source.fail(last, "the list is not closed after this row; the file may be cut off");
  }
  std::optional<Sheet> sheet{std::in_place, source, layout_of(*list), options};
  sheet->lines = std::move(list->rows);
  for (const std::string_view line : sheet->lines) sheet->rows.push_back(sheet->transcribe(line));
  sheet->settle();
  return sheet;
}

}  // namespace mazeway::text
