#pragma once

// The small steps that every text reader takes: lines, fields and numbers.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <mazeway/error.hpp>

#include "maze/spelling.hpp"

namespace mazeway::text {

/// Walks through lines that end in LF, CRLF or CR.
class Lines {
 public:
  explicit Lines(std::string_view text) : text_(text) {}

  /// The next line, without its ending.
  std::optional<std::string_view> next();
  /// The next line that is not blank.
  std::optional<std::string_view> next_filled();
  /// The number of the line last returned, from 1.
  [[nodiscard]] std::size_t number() const { return number_; }

 private:
  std::string_view text_;
  std::size_t start_ = 0;
  /// The next LF, kept so that a file of CRs is not searched for one line after line.
  std::size_t feed_ = 0;
  std::size_t number_ = 0;
};

/// A text, and what messages call it.
struct Source {
  std::string_view text;
  std::string name;

  /// The line and column of a byte of the text. It counts from the top, so keep it for messages.
  [[nodiscard]] Place place(const char* at) const;

  [[noreturn]] void fail(const std::string& cause) const;
  [[noreturn]] void fail(std::string_view line, const std::string& cause) const;
  [[noreturn]] void fail_as_unknown(const std::string& why) const;
  [[noreturn]] void fail_as_several(std::string_view line) const;
};

constexpr bool is_letter(char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

std::string_view trim_right(std::string_view text);
std::string_view trim(std::string_view text);
/// Compares without regard to ASCII letter case.
bool same_word(std::string_view a, std::string_view b);

/// Splits at each `separator`, or at runs of blanks if that is ' '. The fields lose the blanks and
/// quotes around them, and empty ones at the end are dropped.
void split(std::string_view line, char separator, std::vector<std::string_view>& fields);
/// The first of tab, semicolon and comma that the line holds, or else ' '.
char separator_of(std::string_view line);

/// The value, if all of `text` is one finite number.
std::optional<double> to_number(std::string_view text);
/// The same for a whole number, such as "12" or "12.0".
std::optional<int> to_int(std::string_view text);

/// `text` in quotes for a message: cut short, and with control characters escaped.
std::string quote(std::string_view text);

}  // namespace mazeway::text
