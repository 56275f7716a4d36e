// A sample of the text shows how wide the maze is and which symbols it is made of. Its rows are the
// lines that agree with that. A line that nearly agrees is kept, to be refused later: dropping it
// would solve another maze than the one meant.

#include "read/text/block.hpp"

#include <algorithm>
#include <utility>

#include "read/text/layout.hpp"
#include "read/text/likeness.hpp"
#include "read/text/margins.hpp"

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

/// Whether a table's line numbers or letters its columns, as a data frame or a spreadsheet does.
bool is_column_header(std::string_view line, char separator) {
  if (separator == Layout::none) return false;
  std::vector<std::string_view> fields;
  split(line, separator, fields);
  const bool corner = !fields.empty() && fields[0].empty();
  if (fields.size() < 4) return false;
  const int from = corner && fields[1] == "1" ? 0 : -static_cast<int>(corner);
  for (std::size_t i = corner; i < fields.size(); ++i) {
    const char letter = static_cast<char>('A' + (i - corner) % 26);
    if (to_int(fields[i]) != from + static_cast<int>(i) && !fields[i].ends_with(letter))
      return false;
  }
  return true;
}

/// One number a line. Whole numbers are rather rows of digits, unless the user says otherwise.
bool is_column_of_costs(const Survey& look, const ReadOptions& options) {
  const auto is_number = [](std::string_view line) { return to_number(trim(line)).has_value(); };
  const auto is_fraction = [](std::string_view line) {
    return line.find('.') != std::string_view::npos;
  };
  return std::ranges::all_of(look.sample, is_number) &&
         (options.format == "table" || std::ranges::any_of(look.sample, is_fraction));
}

class BlockFinder {
 public:
  BlockFinder(Sheet& sheet, const Likeness& likeness, std::size_t likely_rows)
      : sheet_(sheet), likeness_(likeness) {
    lines_.reserve(likely_rows);
    rows_.reserve(likely_rows);
  }

  void find() {
    gather();
    if (pieces_.empty()) sheet_.source.fail_as_unknown("no lines form a grid");
    const auto main = std::ranges::max_element(pieces_, {}, [](const Piece& piece) {
      return piece.solid ? piece.rows() : 2 * piece.cells;
    });
    main_ = *main;
    open_field_ =
        likeness_.has_blanks() && pieces_.size() > 1 && (!is_enclosed(main_) || has_end_outside());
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
  [[nodiscard]] std::span<const std::string_view> rows_of(const Piece& piece) const {
    return std::span{rows_}.subspan(piece.first, piece.rows());
  }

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
    if (rows_.empty() && is_column_header(line, sheet_.layout.separator)) {
      labels_ = row[0] == ' ';
      sheet_.inferred.emplace_back("the first line names the columns");
      return false;
    }
    // One short line under the maze is a row cut short, but two are the places of its ends.
    if (likeness_.is_short(row)) {
      const std::optional<std::string_view> next = rest.next_filled();
      if (!after_row || (next && likeness_.is_short(sheet_.transcribe(*next)))) return false;
    }
    if (likeness_.is_row(line, row)) return true;
    // A line of a wall maze may hold a path or arrows, and no wall at all.
    if (!after_row || !likeness_.has_thin_walls() || is_prose(line)) return false;
    const std::string_view next = trim(rest.next().value_or(""));
    return next.starts_with('+') || next.starts_with("o-") || next.starts_with("o ");
  }

  /// Whether `other` is more of the maze, past empty lines. `edge` is the maze's row on that side.
  [[nodiscard]] bool joins(const Piece& other, const Piece& later, std::string_view edge) const {
    if (later.notes_before > 0) return false;
    const std::string_view row = rows_[other.first];
    const bool rule = other.solid && filled_cells(row) >= 5;
    if (open_field_ && !rule) return true;
    if (is_decoration(other, edge)) return false;
    if (open_field_ && row.size() <= likeness_.width()) return true;
    return other.any_full && (!main_.could_be_a_maze() || !other.could_be_a_maze());
  }

  /// Whether a row is mostly wall, given a gap.
  [[nodiscard]] bool is_wall(std::string_view row, std::size_t indent) const {
    const std::size_t filled = filled_cells(row);
    return filled >= 3 &&
           !is_open_side(filled + 1, std::max(row.size(), likeness_.width()) - indent);
  }

  [[nodiscard]] bool is_enclosed(const Piece& piece) const {
    const auto rows = rows_of(piece);
    const std::size_t indent = indent_of(rows);
    if (rows.size() < 3 || !is_wall(rows.front(), indent) || !is_wall(rows.back(), indent))
      return false;
    const auto walls_at = [&](std::size_t col) { return filled_in_column(rows, col); };
    return 4 * (walls_at(indent) + walls_at(rows.front().size() - 1)) >= 5 * rows.size();
  }

  /// Whether a loose piece has an end that the main one lacks.
  [[nodiscard]] bool has_end_outside() const {
    return std::ranges::any_of(std::string_view{"SGE"}, [&](char mark) {
      const auto has_mark = [&](const Piece& piece) {
        return std::ranges::any_of(rows_of(piece), [&](std::string_view row) {
          return row.find(mark) != std::string_view::npos;
        });
      };
      const auto holder = std::ranges::find_if(pieces_, has_mark);
      return holder != pieces_.end() && !has_mark(main_) && !is_enclosed(*holder);
    });
  }

  /// A few single rows between empty lines may also be a sparse grid, but then it has no outer
  /// wall.
  [[nodiscard]] bool is_double_spaced(std::span<const Piece> pieces) const {
    const auto is_single = [](const Piece& piece) { return piece.rows() == 1; };
    if (pieces.size() < 3 || !std::ranges::all_of(pieces, is_single)) return false;
    const auto top = rows_of(pieces[0]);
    return pieces.size() > 4 || is_wall(top[0], indent_of(top));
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
    if (pieces.size() == 1 && pieces[0].rows() == rows_.size()) {
      sheet_.lines = std::move(lines_);
      sheet_.rows = std::move(rows_);
      return;
    }
    const bool blank_rows = likeness_.has_blanks() && !is_double_spaced(pieces);
    for (const Piece& piece : pieces) {
      if (blank_rows && &piece != pieces.data()) add_blank_rows_before(piece);
      sheet_.lines.insert(sheet_.lines.end(), &lines_[piece.first],
                          &lines_[piece.first] + piece.rows());
      sheet_.rows.insert(sheet_.rows.end(), &rows_[piece.first],
                         &rows_[piece.first] + piece.rows());
    }
  }

  void add_blank_rows_before(const Piece& piece) {
    Lines lines{{lines_[piece.first - 1].data(), lines_[piece.first].data()}};
    lines.next();
    for (std::size_t row = 0; row < piece.blanks_before; ++row) {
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
  /// With blank floors and no outer wall, an empty line is as likely a row as any other.
  bool open_field_ = false;
};

}  // namespace

Sheet find_block(const Source& source, const ReadOptions& options) {
  const bool characters = options.format == "grid";
  const Survey first_look = survey(source, characters);
  const bool one_column = options.costs && !characters && is_column_of_costs(first_look, options);
  Sheet sheet{source, one_column ? Layout{' '} : first_look.layout, options};
  const Likeness likeness{sheet, first_look.sample, options.costs};
  BlockFinder finder{sheet, likeness, first_look.lines};
  finder.find();
  const bool blank_floors =
      sheet.layout.separator == Layout::none && likeness.has_blanks() && !likeness.has_thin_walls();
  if (blank_floors) restore_blank_edges(sheet);
  remove_margin(sheet, finder.has_labels() ? 1 : margin_of(sheet, blank_floors));
  if (sheet.layout.separator == Layout::none && !characters) remove_spacing(sheet);
  sheet.settle();
  if (options.costs && sheet.layout.separator == Layout::none && sheet.cols > 1) {
    sheet.inferred.emplace_back("each digit is a cell");
  }
  check_size_line(sheet);
  return sheet;
}

}  // namespace mazeway::text
