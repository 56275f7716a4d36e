// A sample of the text shows how wide the maze is and which symbols it is made of. Its rows are the
// lines that agree with that. A line that nearly agrees is kept, to be refused later: dropping it
// would solve another maze than the one meant.

#include "read/text/block.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "read/text/layout.hpp"
#include "read/text/likeness.hpp"

namespace mazeway::text {
namespace {

/// More than any double-spaced maze has, and few enough to hold.
constexpr std::size_t most_pieces = 100'000;

/// Rows on consecutive lines.
struct Piece {
  std::size_t first = 0;
  std::size_t end = 0;
  std::size_t cells = 0;
  bool solid = true;
  bool any_full = false;
  /// What lies between it and the piece before.
  std::size_t blanks_before = 0;
  std::size_t notes_before = 0;
  std::string_view note_before{};

  [[nodiscard]] std::size_t rows() const { return end - first; }
  [[nodiscard]] bool could_be_a_maze() const { return rows() >= 3 && !solid; }
};

/// Whether a table's line numbers its columns, as a data frame's header does.
bool is_header_of_numbers(std::string_view line, char separator) {
  if (separator == Layout::none) return false;
  std::vector<std::string_view> fields;
  split(line, separator, fields);
  const bool corner = !fields.empty() && fields[0].empty();
  if (fields.size() < 4) return false;
  const int from = corner && fields[1] == "1" ? 0 : -static_cast<int>(corner);
  for (std::size_t i = corner; i < fields.size(); ++i) {
    if (to_int(fields[i]) != from + static_cast<int>(i)) return false;
  }
  return true;
}

class BlockFinder {
 public:
  BlockFinder(Sheet& sheet, const Likeness& likeness) : sheet_(sheet), likeness_(likeness) {}

  void find() {
    gather();
    if (pieces_.empty()) sheet_.source.fail_as_unknown("no lines form a grid");
    const auto main = std::ranges::max_element(pieces_, {}, [](const Piece& piece) {
      return piece.solid ? piece.rows() : 2 * piece.cells;
    });
    main_ = *main;
    auto first = main;
    auto last = main;
    while (first != pieces_.begin() && joins(first[-1], *first, rows_[first->first])) --first;
    while (last + 1 != pieces_.end() && joins(last[1], last[1], rows_[last->end - 1])) ++last;
    for (auto other = pieces_.begin(); other != pieces_.end(); ++other) {
      if (other < first || other > last)
        check_is_no_maze(*other, other < first ? *first : *other,
                         other + 1 == first || other == last + 1);
    }
    keep({first, last + 1});
    const bool scrap = main_.solid && sheet_.rows.size() < 3;
    if (notes_ > (scrap ? 0 : 20 + sheet_.rows.size()))
      sheet_.source.fail_as_unknown("it is mostly prose");
  }

  [[nodiscard]] bool has_labels() const { return labels_; }

 private:
  void gather() {
    Piece next;
    bool in_piece = false;
    Lines lines{sheet_.source.text};
    while (const auto line = lines.next()) {
      const std::string_view row = sheet_.transcribe(*line);
      if (row.empty()) {
        ++next.blanks_before;
        in_piece = false;
      } else if (is_row(*line, row, lines, in_piece)) {
        if (!in_piece) {
          if (pieces_.size() == most_pieces) sheet_.source.fail_as_unknown("it is too broken up");
          next.first = rows_.size();
          pieces_.push_back(std::exchange(next, {}));
        }
        in_piece = true;
        lines_.push_back(*line);
        rows_.push_back(row);
        Piece& piece = pieces_.back();
        piece.end = rows_.size();
        piece.cells += row.size();
        piece.solid = piece.solid && is_solid(trim(row));
        piece.any_full = piece.any_full || row.size() == likeness_.width();
      } else {
        ++notes_;
        ++next.notes_before;
        next.note_before = *line;
        in_piece = false;
      }
    }
  }

  bool is_row(std::string_view line, std::string_view row, Lines rest, bool after_row) {
    if (rows_.empty() && is_header_of_numbers(line, sheet_.layout.separator)) {
      labels_ = row[0] == ' ';
      return false;
    }
    // One short line under the maze is a row cut short, but two are the places of its ends.
    if (likeness_.is_short(row)) {
      const std::optional<std::string_view> next = rest.next_filled();
      if (!after_row || (next && likeness_.is_short(sheet_.transcribe(*next)))) return false;
    }
    return likeness_.is_row(line, row);
  }

  /// Whether `other` is more of the maze, past empty lines. `edge` is the maze's row on that side.
  [[nodiscard]] bool joins(const Piece& other, const Piece& later, std::string_view edge) const {
    if (later.notes_before > 0 || !other.any_full || is_decoration(other, edge)) return false;
    return !main_.could_be_a_maze() || !other.could_be_a_maze();
  }

  /// A rule or a banner beside a maze that already has a wall on that side.
  [[nodiscard]] bool is_decoration(const Piece& other, std::string_view edge) const {
    edge = trim(edge);
    const auto walls =
        std::max(std::ranges::count(edge, edge.front()), std::ranges::count(edge, edge.back()));
    const bool walled = walls + 2 >= std::ssize(edge) && 4 * walls >= 3 * std::ssize(edge);
    return other.solid && main_.could_be_a_maze() && walled;
  }

  /// Throws unless a piece outside the maze is part of a title or a note.
  void check_is_no_maze(const Piece& other, const Piece& later, bool neighbour) const {
    const bool parted_by_one_line =
        neighbour && later.notes_before == 1 && later.blanks_before == 0;
    if (other.could_be_a_maze() && other.cells >= 3 * other.rows()) {
      if (!parted_by_one_line || !other.any_full || is_solid(trim(rows_[later.first]))) {
        sheet_.source.fail_as_several(lines_[later.first]);
      }
    } else if (!parted_by_one_line || !other.any_full ||
               (other.solid && main_.could_be_a_maze() && is_prose(later.note_before))) {
      return;
    }
    sheet_.source.fail(later.note_before,
                       "this line is not like the rows around it; mend it, or if it parts two "
                       "mazes, keep one in each file");
  }

  /// An empty line is a row of blanks that an editor stripped, unless the text is double-spaced.
  void keep(std::span<const Piece> pieces) {
    const bool blank_rows =
        pieces.size() > 1 && sheet_.layout.separator != ' ' &&
        (likeness_.has_blanks() || main_.solid) &&
        std::ranges::any_of(pieces,
                            [](const Piece& piece) { return piece.rows() > 1 || piece.solid; }) &&
        !(pieces.size() > 2 &&
          std::ranges::all_of(pieces, [](const Piece& piece) { return piece.rows() == 1; }));
    for (const Piece& piece : pieces) {
      if (blank_rows && &piece != pieces.data())
        add_blank_rows(lines_[piece.first - 1], piece.blanks_before);
      sheet_.lines.insert(sheet_.lines.end(), &lines_[piece.first],
                          &lines_[piece.first] + piece.rows());
      sheet_.rows.insert(sheet_.rows.end(), &rows_[piece.first],
                         &rows_[piece.first] + piece.rows());
    }
  }

  void add_blank_rows(std::string_view after, std::size_t count) {
    Lines lines{sheet_.source.text.substr(after.data() - sheet_.source.text.data())};
    lines.next();
    for (; count > 0; --count) {
      sheet_.lines.push_back(*lines.next());
      sheet_.rows.emplace_back();
    }
  }

  Sheet& sheet_;
  const Likeness& likeness_;
  std::vector<std::string_view> lines_;
  std::vector<std::string_view> rows_;
  std::vector<Piece> pieces_;
  Piece main_;
  std::size_t notes_ = 0;
  bool labels_ = false;
};

/// Drops the indentation, or a table's column of labels.
void remove_margin(Sheet& sheet, bool labels) {
  std::size_t margin = std::string_view::npos;
  for (const std::string_view row : sheet.rows)
    margin = std::min(margin, row.find_first_not_of(" \t"));
  sheet.ruler.indent = labels ? 1 : margin;
  for (std::string_view& row : sheet.rows)
    row.remove_prefix(std::min(sheet.ruler.indent, row.size()));
}

/// In "# #   #" a blank follows each cell, and a cell may be blank.
void remove_spacing(Sheet& sheet) {
  std::size_t cells = 0;
  std::size_t widest = 0;
  for (const std::string_view row : sheet.rows) {
    for (std::size_t col = 1; col < row.size(); col += 2) {
      if (row[col] != ' ') return;
    }
    cells += (row.size() + 1) / 2;
    widest = std::max(widest, row.size());
  }
  if (widest < 5) return;
  sheet.ruler.spacing = 2;
  char* out = sheet.allocate(cells);
  for (std::string_view& row : sheet.rows) {
    const char* const start = out;
    for (std::size_t col = 0; col < row.size(); col += 2) *out++ = row[col];
    row = {start, static_cast<std::size_t>(out - start)};
  }
}

/// A first line of two numbers, of which one is the width, gives the height too.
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

}  // namespace

Sheet find_block(const Source& source, const ReadOptions& options) {
  const bool characters = options.format == "grid";
  const Survey first_look = survey(source, characters);
  Sheet sheet{source, first_look.layout, options};
  const Likeness likeness{sheet, first_look.sample, options.costs};
  BlockFinder finder{sheet, likeness};
  finder.find();
  remove_margin(sheet, finder.has_labels());
  if (sheet.layout.separator == Layout::none && !characters) remove_spacing(sheet);
  sheet.settle();
  check_size_line(sheet);
  return sheet;
}

void check_row_lengths(const Sheet& sheet) {
  const auto is_full = [&](std::string_view row) { return std::ssize(row) == sheet.cols; };
  if (std::ranges::all_of(sheet.rows, is_full)) return;
  const bool other_floors =
      std::ranges::any_of(".0_o", [&](Symbol c) { return sheet.census[c] > 0; });
  if (sheet.census[' '] > 0 || !other_floors) {
    // Stripping leaves a line's ending, and does not take much of a closed maze's bottom wall.
    const std::string_view last = sheet.lines.back();
    const std::string_view text = sheet.source.text;
    const bool cut_off = last.data() + last.size() == text.data() + text.size() &&
                         last.size() + 2 < sheet.lines[0].size() && is_solid(sheet.rows.back()) &&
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
