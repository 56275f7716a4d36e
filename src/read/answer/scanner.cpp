#include "read/answer/scanner.hpp"

#include <algorithm>

#include <mazeway/error.hpp>

#include "read/text/lines.hpp"

namespace mazeway::answer {
namespace {

using text::is_digit;

bool is_letter(char c) { return text::lower(c) >= 'a' && text::lower(c) <= 'z'; }
bool opens(char c) { return c == '(' || c == '[' || c == '{'; }
bool closes(char c) { return c == ')' || c == ']' || c == '}'; }

}  // namespace

bool Token::is(std::initializer_list<std::string_view> words) const {
  return kind == word && std::ranges::any_of(words, [&](std::string_view wanted) {
           return wanted.size() == text.size() && text::same_word(wanted, text);
         });
}

/// In "1,0-1,1" and "1,0--1,1" the dashes only separate.
bool Scanner::at_minus_sign() const {
  if (peek() != '-' || !is_digit(peek(1))) return false;
  const char before = at_ == 0 ? ' ' : text_[at_ - 1];
  return !is_digit(before) && !closes(before) && before != '-';
}

void Scanner::skip(bool (*wanted)(char)) {
  while (wanted(peek())) ++at_;
}

/// Moves past one token, or else past what is none, which gives `end`.
Token::Kind Scanner::take() {
  if (is_digit(peek()) || at_minus_sign()) {
    ++at_;
    skip(is_digit);
    if (peek() == '.' && is_digit(peek(1))) ++at_;
    skip(is_digit);
    // Only with a sign, since "2E3" may be moves.
    if (text::lower(peek()) == 'e' && (peek(1) == '+' || peek(1) == '-') && is_digit(peek(2))) {
      at_ += 2;
      skip(is_digit);
    }
    return Token::number;
  }
  if (is_letter(peek())) {
    skip(is_letter);
    return Token::word;
  }
  const char c = text_[at_++];
  if (opens(c)) return Token::open;
  if (closes(c)) return Token::close;
  return c == ':' || c == '=' ? Token::colon : Token::end;
}

Token Scanner::next() {
  while (at_ < text_.size()) {
    // NumPy prints 3 as np.int64(3).
    constexpr std::string_view numpy = "np.int64(";
    const bool wrapped = peek() == 'n' && rest().starts_with(numpy) && is_digit(peek(numpy.size()));
    if (wrapped) at_ += numpy.size();
    const std::size_t first = at_;
    const Token token{take(), text_.substr(first, at_ - first)};
    if (wrapped && peek() == ')') ++at_;
    if (token) return token;
  }
  return {};
}

std::optional<std::string_view> Source::next_record() {
  while (!unread_.empty()) {
    const bool comment = unread_.starts_with('#') || unread_.starts_with("//");
    std::size_t end = 0;
    while (end < unread_.size() && unread_[end] != '\n' && unread_[end] != '\r') {
      end += opens(unread_[end]) && !comment ? bracketed(unread_.substr(end)).size() : 1;
    }
    const std::string_view record = text::trim(unread_.substr(0, end));
    unread_.remove_prefix(std::min(end + 1, unread_.size()));
    if (!comment && !record.empty()) return record;
  }
  return std::nullopt;
}

std::string_view Source::bracketed(std::string_view text) const {
  constexpr std::size_t deepest = 32;
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (opens(text[at]) && ++depth > deepest)
      fail(text, "these brackets nest deeper than any answer's; give a list of cells");
    if (closes(text[at]) && --depth == 0) return text.substr(0, at + 1);
  }
  fail(text, "this bracket is never closed; is the answer cut off?");
}

int Source::whole_number(Token token) const {
  if (const std::optional<int> value = text::to_int(token.text)) return *value;
  fail(token.text, text::quote(token.text) + " is not a row or a column; give whole numbers");
}

void Source::fail(std::string_view part, const std::string& message) const {
  if (part.empty()) throw Error({name_}, message);
  text::Lines lines{text_.substr(0, static_cast<std::size_t>(part.data() - text_.data()) + 1)};
  std::size_t column = 0;
  while (const auto line = lines.next()) column = line->size();
  throw Error({name_, lines.number(), column}, message);
}

}  // namespace mazeway::answer
