// Text that reads back as the same maze: the input with marks and a path written into it, or else
// '#' or +---+ text made from the grid.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <optional>
#include <ostream>
#include <string>

#include <fmt/format.h>

#include "grid/bits.hpp"
#include "maze/spelling.hpp"
#include "write/writers.hpp"

namespace mazeway {
namespace {

/// What is written over a maze.
class Overlay {
 public:
  Overlay(const Maze& maze, const Answer* answer) : maze_(maze) {
    if (maze.has_start()) start = maze.start();
    if (maze.has_goals()) goals.assign(maze.goals().begin(), maze.goals().end());
    if (answer != nullptr) {
      start = answer->start;
      if (std::ranges::find(goals, answer->goal) == goals.end()) goals = {answer->goal};
      if (answer->path) lay_trail(*answer->path);
    }
    std::ranges::sort(goals);
    goals.erase(std::unique(goals.begin(), goals.end()), goals.end());
  }

  std::optional<Cell> start;
  /// In reading order.
  std::vector<Cell> goals;

  /// Whether each end can have a mark, and there are not so many that they would read as terrain.
  [[nodiscard]] bool can_be_marked() const {
    const auto open = [&](Cell end) { return maze_.grid.is_open(end); };
    return (!start || (open(*start) && !std::ranges::binary_search(goals, *start))) &&
           std::ranges::all_of(goals, open) && goals.size() <= 4;
  }

  /// Calls `put(col, symbol)` for the cells of a row that change. A later call overrides an
  /// earlier.
  template <typename Text, typename Put>
  void draw(int row, Text trail, Text start_mark, Text goal_mark, Put put) const {
    const std::size_t words = trail_.empty() ? 0 : Grid::words_for(maze_.grid.cols());
    for (std::size_t i = 0; i < words; ++i) {
      for (Word word = trail_[row * words + i]; word != 0; word &= word - 1) {
        put(static_cast<int>(i) * word_bits + std::countr_zero(word), trail);
      }
    }
    auto goal = std::ranges::lower_bound(goals, row, {}, &Cell::row);
    for (; goal != goals.end() && goal->row == row; ++goal) {
      if (maze_.grid.is_open(*goal)) put(goal->col, goal_mark);
    }
    if (start && start->row == row && maze_.grid.is_open(*start)) put(start->col, start_mark);
  }

  /// " --from ROW,COL --to ROW,COL".
  [[nodiscard]] std::string as_options() const {
    const auto spell = [&](Cell cell) {
      return to_string(Cell{cell.row / maze_.frame.stride, cell.col / maze_.frame.stride});
    };
    std::string options = start ? " --from " + spell(*start) : "";
    for (const Cell goal : goals) options += " --to " + spell(goal);
    return options;
  }

 private:
  void lay_trail(const Path& path) {
    const std::size_t words = Grid::words_for(maze_.grid.cols());
    trail_.resize(maze_.grid.words().size());
    for (const Cell cell : path) {
      if (maze_.grid.is_open(cell))
        trail_[cell.row * words + cell.col / word_bits] |= bit(cell.col % word_bits);
    }
  }

  const Maze& maze_;
  std::vector<Word> trail_;
};

/// Gathers small pieces into large writes.
class Buffer {
 public:
  explicit Buffer(std::ostream& out) : out_(out) {}

  void add(std::string_view text) {
    if (pending_.size() + text.size() > large) flush();
    text.size() > large ? write(text) : void(pending_ += text);
  }

  void flush() {
    write(pending_);
    pending_.clear();
  }

 private:
  static constexpr std::size_t large = 1U << 16U;
  void write(std::string_view text) { out_.write(text.data(), std::ssize(text)); }

  std::ostream& out_;
  std::string pending_;
};

/// Writes 64 characters for each word: `open` for a 1 and `wall` for a 0.
MAZEWAY_DISPATCH void spell_bits(std::span<const Word> words, char wall, char open, char* out) {
  constexpr Word each_byte = 0x0101010101010101;
  constexpr Word own_bit =
      std::endian::native == std::endian::little ? 0x8040201008040201 : 0x0102040810204080;
  for (const Word word : words) {
    for (unsigned shift = 0; shift < word_bits; shift += 8, out += 8) {
      // Each byte keeps its own bit of the eight, and adding 0x7F carries that to the top.
      const Word kept = (word >> shift & 0xFFU) * each_byte & own_bit;
      const Word ones = (kept + 0x7F * each_byte) >> 7U & each_byte;
      const Word eight = wall * each_byte ^ ones * (wall ^ open);
      std::memcpy(out, &eight, sizeof eight);
    }
  }
}

/// Blanks make the clearest floor, but only an outer wall shows where they end.
bool is_enclosed(const Grid& grid) {
  if (grid.rows() < 3 || grid.cols() < 6) return false;
  int open = 0;
  for (int row = 1; row + 1 < grid.rows(); ++row)
    open += grid.is_open({row, 0}) + grid.is_open({row, grid.cols() - 1});
  for (const int row : {0, grid.rows() - 1}) {
    for (const Word word : grid.row(row)) open += std::popcount(word);
  }
  return open <= 2;
}

void write_blocks(Buffer& out, const Grid& grid, const Overlay& overlay) {
  const bool enclosed = is_enclosed(grid);
  std::string line(Grid::words_for(grid.cols()) * word_bits + 1, ' ');
  const auto width = static_cast<std::size_t>(grid.cols());
  for (int row = 0; row < grid.rows(); ++row) {
    spell_bits(grid.row(row), '#', enclosed ? ' ' : '.', line.data());
    overlay.draw(row, enclosed ? '.' : 'o', 'S', 'G',
                 [&](int col, char symbol) { line[col] = symbol; });
    line[width] = '\n';
    out.add({line.data(), width + 1});
  }
}

void write_rooms(Buffer& out, const Grid& grid, const Overlay& overlay) {
  // A post or a wall, and the three characters that follow it, by which of the two cells are open.
  constexpr std::array<std::array<std::string_view, 4>, 2> pairs{
      {{"+---", "+---", "+   ", "+   "}, {"|###", " ###", "|   ", "    "}}};
  const auto width = static_cast<std::size_t>(grid.cols()) * 2 - 1;
  std::string line(width + 3, ' ');
  for (int row = 0; row < grid.rows(); ++row) {
    const std::span<const Word> words = grid.row(row);
    for (std::size_t col = 0; 2 * col < width; col += 2) {
      std::memcpy(&line[2 * col],
                  pairs[row % 2][words[col / word_bits] >> col % word_bits & 3U].data(), 4);
    }
    overlay.draw(row, '*', 'S', 'G', [&](std::size_t col, char symbol) { line[2 * col] = symbol; });
    line[width] = '\n';
    out.add({line.data(), width + 1});
  }
}

/// Writes the input again with some of its values changed.
class Respeller {
 public:
  Respeller(Buffer& out, const Spelling& spelling, const Overlay& overlay)
      : out_(out), spelling_(spelling), overlay_(overlay), copied_(spelling.text.data()) {}

  void write() {
    const std::string_view start_mark =
        spelling_.start_mark.empty() ? "S" : std::string_view{spelling_.start_mark};
    const std::string_view goal_mark =
        spelling_.goal_mark.empty() ? "G" : std::string_view{spelling_.goal_mark};
    int row = 0;
    for (std::size_t index = 0; index < spelling_.lines.size(); ++index) {
      changes_.assign(spelling_.fill_blanks ? spelling_.ruler.value(spelling_.grid.cols()) : 0, {});
      if (row < spelling_.grid.rows() && spelling_.ruler.line(row) == index) {
        overlay_.draw(row++, std::string_view{spelling_.trail}, start_mark, goal_mark,
                      [&](int col, std::string_view symbol) {
                        const std::size_t value = spelling_.ruler.value(col);
                        if (value >= changes_.size()) changes_.resize(value + 1);
                        changes_[value] = symbol;
                      });
      }
      const std::string_view line = spelling_.lines[index];
      if (!changes_.empty() || has_old_mark(line)) respell(line);
    }
    copy_to(spelling_.text.data() + spelling_.text.size());
  }

 private:
  /// A mark goes where its end is known; the end gets a new one.
  [[nodiscard]] std::array<std::string_view, 2> old_marks() const {
    return {overlay_.start ? std::string_view{spelling_.start_mark} : "",
            !overlay_.goals.empty() ? std::string_view{spelling_.goal_mark} : ""};
  }

  [[nodiscard]] bool has_old_mark(std::string_view line) const {
    return std::ranges::any_of(old_marks(), [&](std::string_view mark) {
      return !mark.empty() && line.find(mark) != std::string_view::npos;
    });
  }

  [[nodiscard]] bool fills(std::size_t index) const {
    return spelling_.fill_blanks && index >= spelling_.ruler.indent && index < changes_.size();
  }

  void copy_to(const char* end) {
    out_.add({copied_, static_cast<std::size_t>(end - copied_)});
    copied_ = end;
  }

  void respell(std::string_view line) {
    const std::array<std::string_view, 2> marks = old_marks();
    std::size_t index = 0;
    spelling_.layout.for_each_value(line, [&](std::string_view value) {
      const std::string_view change = index < changes_.size() ? changes_[index] : "";
      ++index;
      if (!change.empty()) {
        replace(line, value, change);
      } else if (!value.empty() &&
                 (value == marks[0] || value == marks[1] || (value == " " && fills(index - 1)))) {
        replace(line, value, spelling_.floor);
      }
    });
    // The line's last blanks may have been stripped.
    if (index < changes_.size()) copy_to(line.data() + line.size());
    for (; index < changes_.size(); ++index) {
      if (spelling_.layout.separator != Layout::none) out_.add({&spelling_.layout.separator, 1});
      out_.add(!changes_[index].empty() ? changes_[index] : fills(index) ? "." : " ");
    }
  }

  void replace(std::string_view line, std::string_view value, std::string_view symbol) {
    const auto is_numeral = [](std::string_view text) {
      return !text.empty() && text.find_first_of("0123456789") != std::string_view::npos;
    };
    // A cost stays, with a star after it for the path.
    const bool cost = spelling_.costs && spelling_.layout.separator != Layout::none &&
                      is_numeral(value) && !is_numeral(symbol);
    if (cost) {
      copy_to(value.data() + value.size());
      if (value.back() != '*') out_.add("*");
      return;
    }
    copy_to(value.data());
    const bool in_quotes =
        value.data() > line.data() && (value.data()[-1] == '"' || value.data()[-1] == '\'');
    const bool needs_quotes =
        spelling_.layout.quote != Layout::none && !in_quotes && !is_numeral(symbol);
    const std::string_view quote{&spelling_.layout.quote, needs_quotes ? 1U : 0U};
    out_.add(quote);
    out_.add(symbol);
    out_.add(quote);
    copied_ += value.size();
  }

  Buffer& out_;
  const Spelling& spelling_;
  const Overlay& overlay_;
  const char* copied_;
  /// The new symbol of each value of the line, or nothing.
  std::vector<std::string_view> changes_;
};

/// The last line, which gives the options that the text alone does not show.
void write_note(Buffer& out, const Spelling& spelling, std::string options) {
  if (spelling.costs) options = " --costs" + options;
  if (!spelling.walls_are_plain) options += fmt::format(" --wall '{}'", spelling.walls);
  if (options.empty()) return;
  const std::string& text = spelling.text;
  const std::string_view ending = text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
  const bool ended = text.empty() || text.back() == '\n' || text.back() == '\r';
  const bool braces = spelling.layout.quote != Layout::none && spelling.lines[0].data()[-1] == '{';
  const std::string_view comment = braces                                  ? "// "
                                   : spelling.layout.quote != Layout::none ? "# "
                                                                           : "";
  out.add(fmt::format("{}{}{}{}{}", ended ? "" : ending, comment, note_label, options, ending));
}

}  // namespace

void write_text(std::ostream& out, const Maze& maze, const Answer* answer) {
  const Overlay overlay{maze, answer};
  Buffer buffer{out};
  if (maze.spelling && maze.spelling->grid == maze.grid) {
    const Spelling& spelling = *maze.spelling;
    Respeller{buffer, spelling, overlay}.write();
    const bool marked =
        overlay.can_be_marked() && spelling.marks_are_plain && !spelling.costs &&
        (overlay.goals.size() == 1 || spelling.goal_mark.empty() || spelling.goal_mark == "G");
    write_note(buffer, spelling, marked ? "" : overlay.as_options());
  } else {
    const bool rooms = maze.kind == Maze::Kind::rooms;
    rooms ? write_rooms(buffer, maze.grid, overlay) : write_blocks(buffer, maze.grid, overlay);
    Spelling plain;
    plain.walls = "#";
    plain.walls_are_plain = rooms || maze.grid.count_open() < maze.grid.size();
    write_note(buffer, plain, overlay.can_be_marked() ? "" : overlay.as_options());
  }
  buffer.flush();
}

}  // namespace mazeway
