#include "read/text/rooms.hpp"

#include <algorithm>
#include <numeric>

namespace mazeway::text {
namespace {

constexpr char wall = '|';

/// The symbol at the corners of rooms, or '+' if there is none.
char post_of(const Sheet& sheet) {
  const char corner = static_cast<char>(sheet[{0, 0}]);
  return std::string_view{"oO.*"}.find(corner) != std::string_view::npos ? corner : '+';
}

/// The distance between the posts, if `line` is a wall of several rooms, such as "+--+  +".
std::size_t spacing_of_posts(std::string_view line) {
  const std::size_t pitch = line.empty() ? std::string_view::npos : line.find(line[0], 1);
  if (pitch == std::string_view::npos || pitch < 2 || pitch + 1 == line.size() ||
      line.back() != line[0])
    return 0;
  for (std::size_t col = 0; col < line.size(); ++col) {
    if ((line[col] == line[0]) != (col % pitch == 0)) return 0;
  }
  return pitch;
}

constexpr std::size_t most_labels = 8;

/// A letter outside the outer wall, which marks the nearest room.
struct Label {
  Cell at;
  char letter = 0;
};

/// Cuts away the rules, arrows and letters round a wall maze, and returns the letters.
std::vector<Label> crop_to_outer_wall(Sheet& sheet) {
  const auto is_drawing = [](std::string_view text) {
    return text.find_first_of("+o|") != std::string_view::npos;
  };
  const auto first = std::ranges::find_if(sheet.rows, is_drawing);
  if (first == sheet.rows.end() || first - sheet.rows.begin() > 2) return {};
  const std::string_view posts = trim(*first);
  if ((posts[0] != '+' && posts[0] != 'o') || spacing_of_posts(posts) == 0) return {};
  const int top = static_cast<int>(first - sheet.rows.begin());
  const int left = static_cast<int>(posts.data() - first->data());
  int end = sheet.height();
  while (!is_drawing(sheet.rows[end - 1])) --end;
  if (end - top == sheet.height() && std::ssize(posts) == sheet.cols) return {};

  std::vector<Label> labels;
  for (int row = 0; row < sheet.height(); ++row) {
    const std::string_view line = sheet.rows[row];
    for (int col = 0; col < std::ssize(line); ++col) {
      if (row >= top && row < end && col >= left && col < left + std::ssize(posts)) continue;
      if (is_drawing(line.substr(col, 1))) return {};
      if (mark_letters.find(line[col]) != std::string_view::npos)
        labels.push_back({{row - top, col - left}, line[col]});
      if (labels.size() > most_labels) return {};
    }
  }
  for (auto* lines : {&sheet.lines, &sheet.rows})
    *lines = {lines->begin() + top, lines->begin() + end};
  for (std::string_view& row : sheet.rows) {
    row = trim_right(row.substr(std::min<std::size_t>(left, row.size()), posts.size()));
  }
  sheet.ruler.indent += left;
  sheet.settle();
  // Our own output has the mark inside as well.
  std::erase_if(labels,
                [&](Label label) { return sheet.census[static_cast<Symbol>(label.letter)] > 0; });
  return labels;
}

/// Whether every `upright` of `line` is at a multiple of `pitch`.
bool is_in_line(std::string_view line, char upright, std::size_t pitch) {
  const auto stands = [&](char c) { return c == upright || c == wall ? 1U : 0U; };
  std::uint32_t astray = 0;
  for (const char c : line) astray += stands(c);
  for (std::size_t col = 0; col < line.size(); col += pitch) astray -= stands(line[col]);
  return astray == 0;
}

/// The greatest step that meets every post and wall, across and down.
Cell pitch_of(const Sheet& sheet, char post) {
  Cell pitch{sheet.height() - 1, sheet.cols - 1};
  // With no posts, a line of open doors is blank, and would pass for part of a high room.
  if (sheet[{0, 0}] == ' ') pitch.row = std::gcd(pitch.row, 2);
  for (int row = 0; row < sheet.height() && pitch.row > 1 && pitch.col > 1; ++row) {
    const std::string_view line = sheet.rows[row];
    const bool posts = line.find('-') != std::string_view::npos || line.starts_with(post);
    if (posts) pitch.row = std::gcd(pitch.row, row);
    const char upright = posts ? post : wall;
    if (is_in_line(line, upright, pitch.col)) continue;
    for (int col = 0; col < std::ssize(line); ++col) {
      if (line[col] == upright || line[col] == wall) pitch.col = std::gcd(pitch.col, col);
    }
  }
  return pitch;
}

[[noreturn]] void fail_at(const Sheet& sheet, Cell cell, const std::string& cause) {
  throw Error(sheet.place(cell),
              cause + "; mend it, or take each character as a cell with --format grid");
}

/// A top line of evenly spaced posts promises a wall maze. Throws where the rest breaks that.
void refuse_if_broken(const Sheet& sheet, char post) {
  const std::string_view top = sheet.rows[0];
  const std::size_t pitch = spacing_of_posts(top);
  if (pitch == 0 || top[0] != post) return;
  for (Cell cell; cell.row < sheet.height(); ++cell.row) {
    const std::string_view line = sheet.rows[cell.row];
    for (cell.col = 0; cell.col < std::ssize(line); ++cell.col) {
      const bool upright = line[cell.col] == wall || (line[cell.col] == post && cell.row % 2 == 0);
      if ((upright && cell.col % pitch != 0) || cell.col >= std::ssize(top)) {
        fail_at(sheet, cell, "this is out of line with the posts of the top wall");
      }
      if (line[cell.col] == '-' && cell.row % 2 == 1)
        fail_at(sheet, cell, "a line of rooms should be here");
    }
  }
  fail_at(sheet, {sheet.height() - 1, 0}, "the maze has no bottom wall; the file may be cut off");
}

/// What stands in a room or a doorway: a mark rather than a floor, and either rather than blanks.
char content(std::string_view line, int from, int size, char found) {
  for (int col = from; col < std::min<int>(from + size, line.size()); ++col) {
    if (line[col] != ' ' && (found == ' ' || (is_letter(line[col]) && !is_letter(found))))
      found = line[col];
  }
  return found;
}

/// Most lines hold whole walls and empty doorways, and need no branch on which comes next. False if
/// this one holds more.
bool reduce_plain_wall_line(std::string_view line, int cols, int pitch, char* out) {
  if (std::ssize(line) != cols) return false;
  bool plain = true;
  for (int col = 1; col < cols; col += pitch) {
    const bool built = line[col] == '-';
    const char expected = static_cast<char>(' ' + built * ('-' - ' '));
    for (int i = 0; i < pitch - 1; ++i) plain &= line[col + i] == expected;
    *out++ = wall;
    *out++ = static_cast<char>(' ' + built * (wall - ' '));
  }
  *out = wall;
  return plain;
}

void reduce_wall_line(const Sheet& sheet, int row, Cell pitch, char* out) {
  const std::string_view line = sheet.rows[row];
  if (reduce_plain_wall_line(line, sheet.cols, pitch.col, out)) return;
  for (int col = 1; col < sheet.cols; col += pitch.col) {
    int dashes = 0;
    for (int i = col; i < std::min<int>(col + pitch.col - 1, line.size()); ++i)
      dashes += line[i] == '-';
    char symbol = wall;
    if (dashes < pitch.col - 1) {
      symbol = content(line, col, pitch.col - 1, ' ');
      if (dashes > 0 && !is_letter(symbol))
        fail_at(sheet, {row, col}, "this wall is only partly drawn");
    }
    *out++ = wall;
    *out++ = symbol;
  }
  *out = wall;
}

/// Adds a line to what `out` holds of a row of rooms, which may be several lines high.
void reduce_room_line(std::string_view line, int pitch, char* out) {
  for (int col = 0; col < std::ssize(line); col += pitch, out += 2) {
    // A wall comes after a letter in ASCII, and both after a blank.
    out[0] = static_cast<char>(std::max<Symbol>(out[0], line[col]));
    if (col + 1 < std::ssize(line)) out[1] = content(line, col + 1, pitch - 1, out[1]);
  }
}

/// Gives the sheet new rows, all blank at first, which `fill` writes one by one.
template <typename Fill>
void replace_rows(Sheet& sheet, Cell rooms, Fill fill) {
  const auto width = static_cast<std::size_t>(rooms.col) * 2 + 1;
  std::vector<std::string_view> rows(static_cast<std::size_t>(rooms.row) * 2 + 1);
  char* out = sheet.allocate(rows.size() * width);
  for (std::size_t row = 0; row < rows.size(); ++row, out += width) {
    std::fill_n(out, width, ' ');
    fill(static_cast<int>(row), out);
    rows[row] = {out, width};
  }
  sheet.rows = std::move(rows);
  sheet.settle();
}

}  // namespace

bool reduce_to_rooms(Sheet& sheet) {
  const int kinds = (sheet.census['-'] > 0) + (sheet.census[wall] > 0) + (sheet.census['+'] > 0);
  if (kinds < 2 || sheet.height() < 2 || sheet.cols < 3 || sheet.layout.separator != Layout::none)
    return false;
  const std::vector<Label> labels = crop_to_outer_wall(sheet);
  const char post = post_of(sheet);
  if (post != '+' && (sheet.census[wall] == 0 || sheet.census['-'] == 0)) return false;
  const Cell pitch = pitch_of(sheet, post);
  if (pitch.row < 2 || pitch.col < 2) {
    refuse_if_broken(sheet, post);
    return false;
  }
  const Cell rooms{(sheet.height() - 1) / pitch.row, (sheet.cols - 1) / pitch.col};
  // One large room is a frame round a grid of characters.
  if (rooms == Cell{1, 1} && (pitch.row > 2 || pitch.col > 4)) return false;
  if (sheet.rows[0].ends_with(post) && std::ssize(sheet.rows.back()) < sheet.cols &&
      sheet.ends_abruptly()) {
    sheet.source.fail(sheet.lines.back(), "the bottom wall is short; the file may be cut off");
  }
  replace_rows(sheet, rooms, [&](int row, char* out) {
    const int top = row / 2 * pitch.row;
    if (row % 2 == 0) return reduce_wall_line(sheet, top, pitch, out);
    for (int line = top + 1; line < top + pitch.row; ++line)
      reduce_room_line(sheet.rows[line], pitch.col, out);
    for (const Label& label : labels) {
      if (std::clamp(label.at.row / pitch.row, 0, rooms.row - 1) != row / 2) continue;
      out[2 * std::clamp(label.at.col / pitch.col, 0, rooms.col - 1) + 1] = label.letter;
    }
  });
  sheet.ruler.pitch = pitch;
  return true;
}

bool reduce_underscores_to_rooms(Sheet& sheet) {
  if (present_in(sheet.census) != set_of("|_ ") || sheet.cols % 2 == 0 || sheet.height() < 2)
    return false;
  if (sheet.rows[0].find(wall) != std::string_view::npos) return false;
  for (const std::string_view line : sheet.rows) {
    for (std::size_t col = 1; col < line.size(); col += 2) {
      if (line[col] == wall) return false;
    }
  }
  replace_rows(sheet, {sheet.height() - 1, sheet.cols / 2}, [&](int row, char* out) {
    for (int col = 0; col < sheet.cols; ++col) {
      const Symbol symbol = sheet[{(row + 1) / 2, col}];
      const bool built = row % 2 == 1 ? symbol == wall : col % 2 == 0 || symbol == '_';
      if (built) out[col] = wall;
    }
  });
  return true;
}

}  // namespace mazeway::text
