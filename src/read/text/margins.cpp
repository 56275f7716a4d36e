#include "read/text/margins.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "read/text/layout.hpp"

namespace mazeway::text {
namespace {

/// The length of each line in characters, with the blanks at its end, if it is the same for all.
std::optional<std::size_t> common_length(const Sheet& sheet) {
  const auto length = [&](std::size_t row) {
    return sheet.rows[row].size() + sheet.lines[row].size() - trim_right(sheet.lines[row]).size();
  };
  for (std::size_t row = 1; row < sheet.rows.size(); ++row) {
    if (length(row) != length(0)) return {};
  }
  return length(0);
}

bool is_blank_row(std::string_view line, std::size_t width) {
  return line.size() == width && line.find_first_not_of(' ') == std::string_view::npos;
}

/// Whether one blank beside column `col` is a column of cells: that side is open, and no mark shows
/// it to be the edge by standing in a corner.
bool goes_on_past(const Sheet& sheet, std::size_t col) {
  const auto marked = [&](std::string_view row) {
    return col < row.size() && mark_letters.find(row[col]) != std::string_view::npos;
  };
  return !marked(sheet.rows.front()) && !marked(sheet.rows.back()) &&
         is_open_side(filled_in_column(sheet.rows, col), sheet.rows.size());
}

void add_blank_rows_above(Sheet& sheet, std::size_t width) {
  const std::string_view text = sheet.source.text;
  std::vector<std::string_view> blank;
  Lines lines{text.substr(0, sheet.lines[0].data() - text.data())};
  while (const auto line = lines.next())
    is_blank_row(*line, width) ? blank.push_back(*line) : blank.clear();
  sheet.lines.insert(sheet.lines.begin(), blank.begin(), blank.end());
  sheet.rows.insert(sheet.rows.begin(), blank.size(), {});
}

void add_blank_rows_below(Sheet& sheet, std::size_t width) {
  const std::string_view text = sheet.source.text;
  Lines lines{text.substr(sheet.lines.back().data() - text.data())};
  lines.next();
  for (auto line = lines.next(); line && is_blank_row(*line, width); line = lines.next()) {
    sheet.lines.push_back(*line);
    sheet.rows.emplace_back();
  }
}

}  // namespace

bool is_open_side(std::size_t filled, std::size_t length) { return 2 * filled < length; }

std::size_t filled_cells(std::string_view row) {
  return std::ranges::count_if(
      row, [](char c) { return !is_blank(c) && mark_letters.find(c) == std::string_view::npos; });
}

std::size_t filled_in_column(std::span<const std::string_view> rows, std::size_t col) {
  return std::ranges::count_if(rows, [&](std::string_view row) {
    return col < row.size() && filled_cells(row.substr(col, 1)) == 1;
  });
}

std::size_t indent_of(std::span<const std::string_view> rows) {
  std::size_t indent = std::string_view::npos;
  for (auto row = rows.begin(); row != rows.end() && indent > 0; ++row)
    indent = std::min(indent, row->find_first_not_of(" \t"));
  return indent;
}

std::size_t margin_of(const Sheet& sheet, bool blank_floors) {
  const std::size_t indent = indent_of(sheet.rows);
  const auto tabbed = [](std::string_view row) { return row.starts_with('\t'); };
  const bool column = blank_floors && indent == 1 && std::ranges::none_of(sheet.rows, tabbed) &&
                      goes_on_past(sheet, 1);
  return column ? 0 : indent;
}

void remove_margin(Sheet& sheet, std::size_t margin) {
  sheet.ruler.indent = margin;
  for (std::string_view& row : sheet.rows) row.remove_prefix(std::min(margin, row.size()));
}

void restore_blank_edges(Sheet& sheet) {
  const std::optional<std::size_t> width = common_length(sheet);
  if (!width) return;
  const std::size_t widest = std::ranges::max(sheet.rows, {}, &std::string_view::size).size();
  if (widest + 1 == *width && goes_on_past(sheet, widest - 1)) {
    // The blanks are still there, past the end of the row.
    sheet.rows[0] = {sheet.rows[0].data(), *width};
  }
  const std::size_t across = *width - indent_of(sheet.rows);
  if (is_open_side(filled_cells(sheet.rows.back()), across + 1))
    add_blank_rows_below(sheet, *width);
  if (is_open_side(filled_cells(sheet.rows.front()), across + 1))
    add_blank_rows_above(sheet, *width);
}

void remove_spacing(Sheet& sheet) {
  std::size_t cells = 0;
  bool three_in_a_row = false;
  for (const std::string_view row : sheet.rows) {
    for (std::size_t col = 1; col < row.size(); col += 2) {
      if (row[col] != ' ') return;
      three_in_a_row = three_in_a_row || filled_cells(row.substr(col - 1, 5)) == 3;
    }
    cells += (row.size() + 1) / 2;
  }
  if (!three_in_a_row) return;
  sheet.ruler.spacing = 2;
  char* out = sheet.allocate(cells);
  for (std::string_view& row : sheet.rows) {
    const char* const start = out;
    for (std::size_t col = 0; col < row.size(); col += 2) *out++ = row[col];
    row = {start, static_cast<std::size_t>(out - start)};
  }
}

void check_size_line(const Sheet& sheet) {
  const std::string_view line = *Lines{sheet.source.text}.next_filled();
  if (line.data() >= sheet.lines[0].data()) return;
  std::vector<std::string_view> fields;
  split(line, separator_of(line), fields);
  if (fields.size() != 2) return;
  const int first = to_int(fields[0]).value_or(0);
  const int second = to_int(fields[1]).value_or(0);
  const int height = first == sheet.cols ? second : first;
  if ((first == sheet.cols || second == sheet.cols) && height > sheet.height()) {
    sheet.source.fail(line, fmt::format("this size calls for {} rows, but {} follow; the file may "
                                        "be cut off",
                                        height, sheet.height()));
  }
}

void check_row_lengths(const Sheet& sheet) {
  const auto is_full = [&](std::string_view row) { return std::ssize(row) == sheet.cols; };
  if (std::ranges::all_of(sheet.rows, is_full)) return;
  const SymbolSet floors = set_of("._o0123456789").set(Symbols::any_number);
  const bool other_floors = total(sheet.census, floors) > 0;
  if (sheet.census[' '] > 0 || !other_floors) {
    // Stripping leaves a line's ending, and does not take much of a closed maze's bottom wall.
    const std::string_view last = sheet.lines.back();
    const bool cut_off = sheet.ends_abruptly() && last.size() + 2 < sheet.lines[0].size() &&
                         is_solid(sheet.rows.back()) &&
                         std::ranges::count_if(sheet.rows, is_full) + 3 >= sheet.height();
    if (cut_off) sheet.source.fail(last, "the last row is short; the file may be cut off");
    return;
  }
  const std::size_t usual = sheet.rows[sheet.rows.size() / 2].size() == sheet.rows.back().size()
                                ? sheet.rows.back().size()
                                : sheet.rows[0].size();
  const auto odd =
      std::ranges::find_if(sheet.rows, [&](std::string_view row) { return row.size() != usual; });
  sheet.source.fail(sheet.lines[odd - sheet.rows.begin()],
                    fmt::format("this row has {} cells, but others have {}; make the rows equally "
                                "long, and keep one maze in each file",
                                odd->size(), usual));
}

}  // namespace mazeway::text
