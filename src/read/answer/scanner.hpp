#pragma once

// An answer is numbers, words and brackets. People separate them with anything at all.

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace mazeway::answer {

struct Token {
  enum Kind : std::uint8_t { end, number, word, open, close, colon };

  Kind kind = end;
  std::string_view text{};

  explicit operator bool() const { return kind != end; }
  /// Whether it is one of `words`, in either letter case.
  [[nodiscard]] bool is(std::initializer_list<std::string_view> words) const;
};

class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  Token next();
  /// All that follows the last token.
  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }

 private:
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  [[nodiscard]] bool at_minus_sign() const;
  void skip(bool (*wanted)(char));
  Token::Kind take();

  std::string_view text_;
  std::size_t at_ = 0;
};

/// An answer's whole text, which knows where each part of it lies.
class Source {
 public:
  Source(std::string_view text, std::string name)
      : text_(text), unread_(text), name_(std::move(name)) {}

  /// The next line that is neither blank nor a comment. It runs on while a bracket is open.
  std::optional<std::string_view> next_record();
  /// The start of `text`, up to the bracket that closes its first.
  [[nodiscard]] std::string_view bracketed(std::string_view text) const;

  /// Throws unless the token is a whole number.
  [[nodiscard]] int whole_number(Token token) const;
  /// Throws, giving the line and column of `part` unless it is empty.
  [[noreturn]] void fail(std::string_view part, const std::string& message) const;

 private:
  std::string_view text_;
  std::string_view unread_;
  std::string name_;
};

}  // namespace mazeway::answer
