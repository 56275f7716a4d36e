#pragma once

// How a typed maze is spelt: what the reader learns, and the writer needs to answer in kind.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <mazeway/grid.hpp>

namespace mazeway {

constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_space(char c) { return is_blank(c) || c == '\r' || c == '\n'; }

/// The bytes of the UTF-8 character that starts `text`, with any emoji selector after it.
inline std::size_t character_size(std::string_view text) {
  if (static_cast<unsigned char>(text[0]) < 0x80) return 1;
  std::size_t size = 1;
  while (size < text.size() && size < 4 && (text[size] & 0xC0) == 0x80) ++size;
  return text.substr(size).starts_with("\uFE0F") ? size + 3 : size;
}

/// A value without the blanks and quotes around it. It still points into `field`.
std::string_view bare(std::string_view field);

/// How a line divides into values.
struct Layout {
  static constexpr char none = 0;
  /// ' ' stands for any run of blanks. With `none`, each character is a value.
  char separator = none;
  /// The quote that a symbol needs as an item of a nested list.
  char quote = none;

  /// Calls `visit` with each value of `line`, as a view into it.
  template <typename Visit>
  void for_each_value(std::string_view line, Visit&& visit) const {
    if (separator == none) {
      for (std::size_t size = 0; !line.empty(); line.remove_prefix(size)) {
        size = character_size(line);
        visit(line.substr(0, size));
      }
      return;
    }
    const auto separates = [&](char c) { return separator == ' ' ? is_space(c) : c == separator; };
    for (std::size_t start = 0, end = 0; start <= line.size(); start = ++end) {
      while (end < line.size() && !separates(line[end])) ++end;
      const std::string_view field = line.substr(start, end - start);
      if (separator != ' ' || !field.empty())
        visit(field.size() == 1 && !is_space(field[0]) ? field : bare(field));
    }
  }
};

/// Which line, and which value in it, stands for each cell of the grid.
struct Ruler {
  /// The values before the first column.
  std::size_t indent = 0;
  /// 2 if a blank follows each character.
  std::size_t spacing = 1;
  /// The lines and columns that two cells take up: more than 2 for the rooms of a wall maze.
  Cell pitch{2, 2};

  [[nodiscard]] std::size_t line(int row) const { return middle(row, pitch.row); }
  [[nodiscard]] std::size_t value(int col) const {
    return indent + spacing * middle(col, pitch.col);
  }

 private:
  static std::size_t middle(int index, int pitch) {
    return static_cast<std::size_t>(index) * static_cast<std::size_t>(pitch) / 2;
  }
};

/// Starts a last line that gives the options with which a file is to be read.
inline constexpr std::string_view note_label = "mazeway:";

struct Spelling {
  /// The whole file in UTF-8, less any note of options, and the maze's lines within it.
  std::string text;
  std::vector<std::string_view> lines;
  Layout layout;
  Ruler ruler;
  /// The grid as it was read. The text says nothing of later changes.
  Grid grid;

  /// The file's own marks, if it has them.
  std::string start_mark;
  std::string goal_mark;
  /// What takes the place of a mark that is no longer an end.
  std::string floor = " ";
  /// Whether blank cells are written as `floor` too, as no outer wall shows where they end.
  bool fill_blanks = false;
  /// A symbol that the maze does not use, to draw a path with.
  std::string trail;

  /// The value of --wall that gives this grid.
  std::string walls;
  /// Whether the walls, and marks written in the maze, would be read rightly with no options.
  bool walls_are_plain = true;
  bool marks_are_plain = true;
  /// Whether its numbers are costs.
  bool costs = false;

  Spelling() = default;
  // The lines point into the text.
  Spelling(const Spelling&) = delete;
  Spelling& operator=(const Spelling&) = delete;
};

}  // namespace mazeway
