// Pairs of ends: a Moving AI scenario, or a table of from_row, from_col, to_row and to_col.

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>
#include <mazeway/load.hpp>

#include "read/decode.hpp"
#include "read/input.hpp"
#include "read/text/lines.hpp"

namespace mazeway {
namespace {

using Fields = std::vector<std::string_view>;
/// Which field holds from_row, from_col, to_row and to_col.
using Columns = std::array<std::size_t, 4>;

constexpr std::string_view table_form = "from_row,from_col,to_row,to_col";

/// Which of from_row, from_col, to_row and to_col a header's field names, in any case and spacing.
std::optional<std::size_t> column_named(std::string_view field) {
  std::string name;
  for (const char c : field) {
    if (text::is_letter(c)) name += text::lower(c);
  }
  constexpr std::array<std::string_view, 5> ends{"from", "start", "to", "goal", "end"};
  for (std::size_t end = 0; end < ends.size(); ++end) {
    if (!name.starts_with(ends[end])) continue;
    const std::string_view axis = std::string_view{name}.substr(ends[end].size());
    if (axis == "row" || axis == "col" || axis == "column")
      return (end < 2 ? 0 : 2) + (axis != "row");
  }
  return {};
}

/// The columns, if `header` names all four, in any order.
std::optional<Columns> named_columns(const Fields& header) {
  Columns columns{};
  unsigned seen = 0;
  for (std::size_t field = 0; field < header.size(); ++field) {
    const std::optional<std::size_t> which = column_named(header[field]);
    if (!which) continue;
    if ((seen >> *which & 1U) != 0) return {};
    seen |= 1U << *which;
    columns[*which] = field;
  }
  return seen == 0b1111 ? std::optional{columns} : std::nullopt;
}

/// A header may start with '#' too, and so does a spreadsheet's error, such as #REF!.
bool is_comment(const Fields& fields) {
  const std::string_view first = fields[0];
  const bool error = fields.size() > 1 && first.size() > 1 && text::is_letter(first[1]) &&
                     text::to_number(fields[1]);
  return first.starts_with("```") || (first.starts_with('#') && !error && !named_columns(fields));
}

class QueryReader {
 public:
  QueryReader(std::string_view text, std::string name, const Maze& maze, bool goals_may_be_walls)
      : lines_(text), name_(std::move(name)), maze_(maze), any_goal_(goals_may_be_walls) {}

  std::vector<Query> read() && {
    text::Lines ahead = lines_;
    text::split(ahead.next_filled().value_or(""), ' ', fields_);
    if (fields_.size() == 2 && text::same_word(fields_[0], "version")) {
      lines_ = ahead;
      read_scenario();
    } else {
      read_table();
    }
    return std::move(queries_);
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw Error({name_, lines_.number()}, cause);
  }

  /// The next line that is neither empty nor a comment, split into `fields_`.
  bool next_row(std::optional<char> separator) {
    while (const auto line = lines_.next_filled()) {
      separator_ = separator ? *separator : text::separator_of(*line);
      text::split(*line, separator_, fields_);
      if (!fields_.empty() && !is_comment(fields_)) return true;
    }
    return false;
  }

  [[nodiscard]] int whole(std::size_t field) const {
    if (const auto value = text::to_int(fields_[field])) return *value;
    fail(fmt::format("value {} is {}; it must be a whole number", field + 1,
                     text::quote(fields_[field])));
  }

  void add(Position from, Position to) {
    try {
      const Query query{maze_.locate(from, "start"), maze_.locate(to, "goal")};
      maze_.check_end(query.start, "start");
      if (!any_goal_) maze_.check_end(query.goal, "goal");
      queries_.push_back(query);
    } catch (const Error& error) {
      const std::size_t place = maze_.name.empty() ? 0 : maze_.name.size() + 2;
      fail(error.what() + place);
    }
  }

  void read_scenario() {
    const Frame& frame = maze_.frame;
    while (next_row(' ')) {
      if (fields_.size() < 9) {
        fail("a scenario's row needs bucket, map, width, height, x, y, goal x, goal y and length");
      }
      // The map's name may hold spaces, so count from the end.
      const std::size_t width = fields_.size() - 7;
      if (whole(width) != frame.cols || whole(width + 1) != frame.rows) {
        fail(
            fmt::format("this query is for a map {} wide and {} high, but {} is {} by {}; use the "
                        "scenario of that map",
                        whole(width), whole(width + 1), maze_.name, frame.cols, frame.rows));
      }
      // A scenario counts from the top whatever the user's origin.
      const auto position = [&](std::size_t x) {
        const Position at{whole(x + 1), whole(x)};
        const bool turn = frame.origin == Origin::bottom_left && frame.contains(at);
        return turn ? Position{frame.rows - 1 - at.row, at.col} : at;
      };
      add(position(width + 2), position(width + 4));
    }
  }

  /// Passes any title. Leaves the header, or else the first query, in `fields_`.
  std::optional<Columns> find_table() {
    std::size_t unknown_header = 0;
    bool words = false;
    while (next_row({})) {
      if (const auto columns = named_columns(fields_)) return columns;
      const auto numbers = std::ranges::count_if(
          fields_, [](std::string_view field) { return text::to_number(field).has_value(); });
      if (numbers >= 2 && 2 * numbers >= std::ssize(fields_)) {
        // Four words over a row with commas are a title.
        if (unknown_header == 0 || (words && separator_ != ' ')) return {};
        // They might be x and y, or in another order.
        throw Error({name_, unknown_header},
                    fmt::format("these column names are unknown; use {}", table_form));
      }
      unknown_header = fields_.size() == 4 ? lines_.number() : 0;
      words = separator_ == ' ';
    }
    throw Error({name_}, fmt::format("holds no queries; give a Moving AI scenario, or rows of {}",
                                     table_form));
  }

  void read_table() {
    const std::optional<Columns> named = find_table();
    const Columns columns = named.value_or(Columns{0, 1, 2, 3});
    const std::size_t least = std::ranges::max(columns) + 1;
    const std::size_t most = named ? fields_.size() : least;
    for (bool more = !named || next_row({}); more; more = next_row({})) {
      if (fields_.size() < least || fields_.size() > most) {
        fail(fmt::format("this row has {} values, not {}; a query is {}", fields_.size(), most,
                         table_form));
      }
      add({whole(columns[0]), whole(columns[1])}, {whole(columns[2]), whole(columns[3])});
    }
  }

  text::Lines lines_;
  std::string name_;
  const Maze& maze_;
  bool any_goal_;
  Fields fields_;
  char separator_ = ' ';
  std::vector<Query> queries_;
};

}  // namespace

std::vector<Query> load_queries(const std::filesystem::path& file, const Maze& maze,
                                bool goals_may_be_walls) {
  Input input = read_input(file);
  const std::string text = decode_text(std::move(input.bytes));
  return QueryReader{text, input.name, maze, goals_may_be_walls}.read();
}

}  // namespace mazeway
