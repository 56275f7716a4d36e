// Moves as words, as letters run together or apart, or as arrows.

#include <algorithm>
#include <array>

#include "read/answer/forms.hpp"
#include "read/text/lines.hpp"

namespace mazeway::answer {
namespace {

constexpr auto none = std::string_view::npos;

/// Each is in the order of `Move`.
constexpr std::array<std::string_view, 2> alphabets{"urdl", "nesw"};
constexpr std::array<std::string_view, 8> names{"up",    "right", "down",  "left",
                                                "north", "east",  "south", "west"};
constexpr std::array<std::string_view, 8> arrows{"↑", "→", "↓", "←", "^", ">", "v", "<"};

/// Adds a move for each letter. False unless they all come from one alphabet.
bool spell_out(std::string_view word, std::vector<Move>& moves) {
  for (const std::string_view alphabet : alphabets) {
    const auto index = [&](char letter) { return alphabet.find(text::lower(letter)); };
    if (std::ranges::any_of(word, [&](char letter) { return index(letter) == none; })) continue;
    for (const char letter : word) moves.push_back(static_cast<Move>(index(letter)));
    return true;
  }
  return false;
}

/// The move that a word such as "NE" or "DL" would name.
std::optional<Move> diagonal_named(std::string_view word) {
  std::vector<Move> parts;
  if (word.size() != 2 || !spell_out(word, parts)) return std::nullopt;
  const Cell vertical = offset(parts[0]);
  const Cell horizontal = offset(parts[1]);
  if (vertical.row == 0 || horizontal.col == 0) return std::nullopt;
  return move_towards({}, vertical + horizontal);
}

/// Where each word is one move, "NE" is a diagonal. Alone, or beside "NEE", it is two moves.
std::vector<Move> read_words(std::string_view record) {
  std::vector<Move> moves;
  std::vector<Move> one_a_word;
  std::size_t words = 0;
  Scanner scanner{record};
  while (const Token token = scanner.next()) {
    if (token.kind == Token::number) return {};
    if (token.kind != Token::word || token.is({"then", "and", "go", "move"})) continue;
    ++words;
    const std::optional<Move> named = move_named(token);
    if (named) moves.push_back(*named);
    if (!named && !spell_out(token.text, moves)) return {};
    if (const auto move = named ? named : diagonal_named(token.text)) one_a_word.push_back(*move);
  }
  return words > 1 && one_a_word.size() == words ? one_a_word : moves;
}

std::vector<Move> read_arrows(std::string_view record) {
  std::vector<Move> moves;
  while (!record.empty()) {
    const auto* arrow = std::ranges::find_if(
        arrows, [&](std::string_view symbol) { return record.starts_with(symbol); });
    if (arrow != arrows.end()) {
      moves.push_back(static_cast<Move>((arrow - arrows.begin()) % 4));
    } else if (std::string_view{" \t\r\n,;'\"[]"}.find(record.front()) == none) {
      return {};
    }
    record.remove_prefix(arrow != arrows.end() ? arrow->size() : 1);
  }
  return moves;
}

}  // namespace

std::optional<Move> move_named(Token word) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (word.is({names[i], names[i].substr(0, 1)})) return static_cast<Move>(i % 4);
  }
  return std::nullopt;
}

std::vector<Move> read_moves(std::string_view record) {
  // In a drawn maze, S and E are the ends.
  if (record.find_first_of("#*+") != none || record.find("..") != none || record.starts_with('|'))
    return {};
  std::vector<Move> moves = read_words(record);
  return moves.empty() ? read_arrows(record) : moves;
}

}  // namespace mazeway::answer
