// Finds the answer among the titles, labels and totals that a program prints around it.

#include <mazeway/attempt.hpp>

#include <algorithm>
#include <utility>

#include <mazeway/error.hpp>

#include "read/answer/forms.hpp"
#include "read/decode.hpp"
#include "read/input.hpp"
#include "read/text/lines.hpp"

namespace mazeway {
namespace answer {
namespace {

constexpr auto none = std::string_view::npos;

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
  Scanner scanner{text};
  while (const Token token = scanner.next()) {
    if (token.is(words)) return true;
  }
  return false;
}

/// Counts no further than a remark would go.
int count_numbers(std::string_view text) {
  int count = 0;
  Scanner scanner{text};
  for (Token token; count <= 6 && (token = scanner.next());) count += token.kind == Token::number;
  return count;
}

bool speaks_of_the_search(std::string_view text) {
  return mentions(text, {"path", "route", "solution", "maze", "from", "found", "solved", "solving",
                         "steps", "length", "cost", "size", "time", "no", "not", "cannot"});
}

/// Such as "Found a path from (1,0) to (5,8)", whose cells are not the path's.
bool is_remark(std::string_view text) {
  Scanner scanner{text};
  const Token first = scanner.next();
  if (first.is({"path"}) && scanner.next().kind == Token::open) {
    return false;
  }
  const bool begins_with_word = first.kind == Token::word || scanner.next().kind == Token::word;
  return first.kind != Token::open && begins_with_word && count_numbers(text) <= 6 &&
         speaks_of_the_search(text);
}

bool says_no_path(std::string_view text) {
  return text == "[]" || text == "-1" ||
         mentions(text,
                  {"none", "null", "nil", "false", "unsolvable", "impossible", "unreachable"}) ||
         (mentions(text, {"no", "not", "cannot"}) &&
          mentions(text, {"path", "route", "solution", "way", "exit", "found", "solvable", "solved",
                          "reach", "reached", "reachable"}));
}

/// Drops "Path:", "Step 3:", "3." or "3)".
std::string_view without_label(std::string_view record) {
  Scanner scanner{record};
  Token token = scanner.next();
  const std::string_view after = scanner.rest();
  if (token.kind == Token::number && (after.starts_with(". ") || after.starts_with(") "))) {
    return text::trim(after.substr(2));
  }
  std::size_t depth = 0;
  for (Token before; token; before = std::exchange(token, scanner.next())) {
    if (token.kind == Token::open) ++depth;
    if (token.kind == Token::close && depth > 0) --depth;
    if (token.kind != Token::colon || depth > 0) continue;
    const std::string_view rest = scanner.rest();
    const std::string_view label = record.substr(0, record.size() - rest.size());
    const bool joins_a_pair =
        before.kind == Token::number && !rest.empty() && text::is_digit(rest[0]);
    if (joins_a_pair || names_rows(before) || names_columns(before)) break;
    if (count_numbers(label) < 2 || speaks_of_the_search(label)) return text::trim(rest);
    break;
  }
  return record;
}

/// The value of "path", or else "moves", if the record is a JSON object or a Python dict with one.
std::optional<std::string_view> path_member(const Source& source, std::string_view record) {
  for (const std::string_view key : {R"("path")", "'path'", R"("moves")", "'moves'"}) {
    const std::size_t at = record.find(key);
    Scanner scanner{at == none ? "" : record.substr(at + key.size())};
    if (scanner.next().kind != Token::colon) continue;
    const std::size_t first = scanner.rest().find_first_not_of(" \t\r\n");
    if (first == none) continue;
    const std::string_view value = scanner.rest().substr(first);
    if (value[0] == '[') return source.bracketed(value);
    if (value[0] == '"' || value[0] == '\'') return value.substr(0, value.find(value[0], 1));
    return value.substr(0, value.find_first_of(",}"));
  }
  return std::nullopt;
}

/// Where a table keeps its rows and its columns.
struct Header {
  char separator;
  std::size_t row;
  std::size_t col;
};

class PathReader {
 public:
  explicit PathReader(Source source) : source_(std::move(source)) {}

  Attempt read() {
    while (const auto record = source_.next_record()) {
      if (const auto member = path_member(source_, *record)) {
        if (std::exchange(has_member_, true)) {
          source_.fail(*record, "this is a second answer; check one at a time");
        }
        read_record(*member);
      } else if (!read_table_row(*record) && !read_header(*record)) {
        read_record(*record);
      }
    }
    if (only_named_ends() && (!moves_.empty() || said_no_path_)) cells_.clear();
    if (!cells_.empty()) return std::move(cells_);
    if (!moves_.empty()) return std::move(moves_);
    // Our CSV for no path is its header alone.
    if (said_no_path_ || (header_ && remarks_ == 0)) return NoPath{};
    refuse();
  }

 private:
  [[noreturn]] void refuse() const {
    source_.fail({},
                 "holds no answer; give cells such as (1,0) (1,1), moves such as RRD, the words "
                 "'no path', or a trace");
  }

  [[nodiscard]] bool only_named_ends() const { return named_start_ && cells_.size() <= 2; }

  bool read_header(std::string_view record) {
    if (!cells_.empty() || count_numbers(record) > 0) return false;
    const char separator = text::separator_of(record);
    text::split(record, separator, fields_);
    const auto index_of = [&](bool (*names)(Token)) {
      const auto named = [&](std::string_view field) { return names({Token::word, field}); };
      return static_cast<std::size_t>(std::ranges::find_if(fields_, named) - fields_.begin());
    };
    const Header header{separator, index_of(names_rows), index_of(names_columns)};
    if (std::max(header.row, header.col) == fields_.size()) return false;
    header_ = header;
    remarks_ = 0;
    return true;
  }

  bool read_table_row(std::string_view record) {
    if (!header_) return false;
    text::split(record, header_->separator, fields_);
    if (std::max(header_->row, header_->col) >= fields_.size()) return false;
    const std::optional<int> row = text::to_int(fields_[header_->row]);
    const std::optional<int> col = text::to_int(fields_[header_->col]);
    if (!row || !col) return false;
    refuse_stray();
    cells_.push_back({*row, *col});
    return true;
  }

  void read_record(std::string_view record) {
    const std::string_view body = without_label(record);
    const std::string_view label = record.substr(0, record.size() - body.size());
    const bool aside = mentions(label, {"size", "dimensions", "visited", "explored"});
    const std::size_t before = cells_.size();
    if (!aside && !is_remark(body) && read_cells(source_, body, cells_)) {
      refuse_stray();
      drop_named_ends(record, before);
    } else if (const std::vector<Move> moves = read_moves(body); !moves.empty()) {
      if (!moves_.empty()) refuse_stray();
      stray_ = {};
      moves_.insert(moves_.end(), moves.begin(), moves.end());
    } else if (body.size() == record.size() && is_damaged_row(body)) {
      source_.fail(record, text::quote(record) + " is not a cell; give ROW,COL as whole numbers");
    } else {
      note_remark(record, body);
    }
  }

  /// Such as "6," or "NaN;0".
  bool is_damaged_row(std::string_view record) {
    const char separator = text::separator_of(record);
    if (separator == ' ' || speaks_of_the_search(record)) return false;
    text::split(record, separator, fields_);
    return std::ranges::any_of(fields_,
                               [](auto field) { return text::to_number(field).has_value(); });
  }

  /// "Start: (1,0)" and "Goal: (5,8)" are a heading if more cells follow them.
  void drop_named_ends(std::string_view record, std::size_t cells_before) {
    if (cells_before == 2 && named_start_ && named_goal_) {
      cells_.erase(cells_.begin(), cells_.begin() + 2);
      named_start_ = named_goal_ = false;
    } else if (cells_.size() <= 2) {
      named_start_ = named_start_ || mentions(record, {"start"});
      named_goal_ = named_goal_ || mentions(record, {"goal", "end", "finish", "exit"});
    }
  }

  void note_remark(std::string_view record, std::string_view body) {
    // More than this is prose, or noise.
    constexpr std::size_t most_remarks = 4000;
    if (!Scanner{record}.next()) return;
    remarks_ += record.size();
    if (remarks_ > most_remarks && cells_.empty() && moves_.empty()) refuse();
    said_no_path_ =
        said_no_path_ || (record.size() <= 100 && (says_no_path(record) || says_no_path(body)));
    const bool in_heading = only_named_ends() && moves_.empty();
    if (stray_.empty() && !in_heading && (!cells_.empty() || !moves_.empty())) stray_ = record;
  }

  /// A remark may stand above or below the path. Inside it, it may be a part that was mistyped.
  void refuse_stray() const {
    if (stray_.empty()) return;
    source_.fail(stray_, text::quote(stray_) + " is inside the path but no part of it; remove it");
  }

  Source source_;
  std::vector<Position> cells_;
  std::vector<Move> moves_;
  std::optional<Header> header_;
  std::vector<std::string_view> fields_;
  std::string_view stray_;
  /// The length of the text that was no part of a path.
  std::size_t remarks_ = 0;
  bool has_member_ = false;
  bool named_start_ = false;
  bool named_goal_ = false;
  bool said_no_path_ = false;
};

}  // namespace
}  // namespace answer

Attempt parse_attempt(std::string bytes, const std::string& name) {
  const std::string text = decode_text(std::move(bytes));
  const answer::Source source{text, name};
  const auto is_control = [](unsigned char c) { return c < '\t' || (c > '\r' && c < ' '); };
  if (std::ranges::any_of(text, is_control))
    source.fail({}, "is not plain text; save the answer as UTF-8, with no colours");
  if (auto events = answer::read_trace(source); !events.empty()) return events;
  return answer::PathReader{source}.read();
}

Attempt load_attempt(const std::filesystem::path& file) {
  Input input = read_input(file);
  return parse_attempt(std::move(input.bytes), input.name);
}

}  // namespace mazeway
