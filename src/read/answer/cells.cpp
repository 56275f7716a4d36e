// Cells as named numbers ("row=1 col=0"), as pairs in brackets, or as bare numbers in turn.

#include <array>

#include <fmt/core.h>

#include "read/answer/forms.hpp"

namespace mazeway::answer {
namespace {

using Cells = std::vector<Position>;

void read_named(const Source& source, std::string_view record, Cells& cells) {
  Token name;
  Token row;
  Token col;
  Scanner scanner{record};
  while (const Token token = scanner.next()) {
    if (token.kind == Token::number && names_rows(name)) row = token;
    if (token.kind == Token::number && names_columns(name)) col = token;
    if (token.kind != Token::colon) name = token;
    if (!row || !col) continue;
    cells.push_back({source.whole_number(row), source.whole_number(col)});
    row = col = {};
  }
}

/// A third number from 0 to 4 is a stack entry's direction.
void read_bracketed(const Source& source, std::string_view record, Cells& cells) {
  std::array<Token, 3> numbers;
  std::size_t count = 0;
  bool innermost = false;
  Scanner scanner{record};
  while (const Token token = scanner.next()) {
    if (token.kind == Token::number && count++ < numbers.size()) numbers.at(count - 1) = token;
    if (token.kind == Token::close && innermost && (count == 2 || count == 3)) {
      if (count == 3 && static_cast<unsigned>(source.whole_number(numbers[2])) > 4) {
        source.fail(numbers[0].text, "three numbers are not a cell; give ROW,COL");
      }
      cells.push_back({source.whole_number(numbers[0]), source.whole_number(numbers[1])});
    }
    if (token.kind == Token::open || token.kind == Token::close) {
      innermost = token.kind == Token::open;
      count = 0;
    }
  }
}

/// Any word but these makes bare numbers part of a sentence.
bool may_stand_among_cells(Token word) {
  return word.is({"to", "then", "and", "at", "go", "move", "cell", "pos", "position", "start",
                  "goal", "end", "top", "bottom", "dir", "direction", "facing", "done"});
}

void read_bare(const Source& source, std::string_view record, Cells& cells) {
  std::size_t numbers = 0;
  std::size_t moves = 0;
  Scanner scanner{record};
  while (const Token token = scanner.next()) {
    if (token.kind == Token::number) ++numbers;
    if (token.kind != Token::word || may_stand_among_cells(token)) continue;
    if (!move_named(token)) return;
    ++moves;
  }
  if (numbers > 0 && moves >= numbers) {
    source.fail(record, "a number beside a move may count it or number it; give the moves alone");
  }
  if (numbers < 2) return;
  if (numbers % 2 != 0) {
    source.fail(record, fmt::format("{} numbers do not make pairs; give ROW,COL for each cell, or "
                                    "name the columns in a first line such as step,row,col",
                                    numbers));
  }
  scanner = Scanner{record};
  for (Token token, row; (token = scanner.next());) {
    if (token.kind != Token::number) continue;
    if (row) cells.push_back({source.whole_number(row), source.whole_number(token)});
    row = row ? Token{} : token;
  }
}

}  // namespace

bool read_cells(const Source& source, std::string_view record, Cells& cells) {
  const std::size_t before = cells.size();
  for (const auto read : {read_named, read_bracketed, read_bare}) {
    read(source, record, cells);
    if (cells.size() > before) return true;
  }
  return false;
}

}  // namespace mazeway::answer
