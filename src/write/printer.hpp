#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <ostream>
#include <string_view>

namespace mazeway {

/// A number to print with six decimals.
struct Fixed {
  double value;
};

/// Gathers short pieces of text into blocks, since a stream is slow to take them one by one.
class Printer {
 public:
  explicit Printer(std::ostream& out) : out_(out) {}
  Printer(const Printer&) = delete;
  Printer& operator=(const Printer&) = delete;
  ~Printer() = default;

  /// Prints characters, short strings and numbers. A `double` reads back exactly, and as a real.
  template <class... Pieces>
  void operator()(Pieces... pieces) {
    if (used_ > block) flush();
    char* at = text_.data() + used_;
    ((at = put(at, pieces)), ...);
    used_ = static_cast<std::size_t>(at - text_.data());
  }

  /// Must follow the last piece.
  void flush() {
    out_.write(text_.data(), static_cast<std::streamsize>(used_));
    used_ = 0;
  }

 private:
  static constexpr std::size_t block = std::size_t{1} << 15U;
  static constexpr std::size_t longest_piece = 320;
  static constexpr std::size_t most_pieces = 16;

  static char* put(char* at, char letter) { return std::fill_n(at, 1, letter); }
  static char* put(char* at, std::string_view text) { return std::ranges::copy(text, at).out; }
  static char* put(char* at, std::integral auto number) {
    return std::to_chars(at, at + longest_piece, number).ptr;
  }
  static char* put(char* at, Fixed number) {
    return std::to_chars(at, at + longest_piece, number.value, std::chars_format::fixed, 6).ptr;
  }
  static char* put(char* at, double number) {
    char* const end = std::to_chars(at, at + longest_piece, number).ptr;
    const bool whole = std::none_of(at, end, [](char c) { return c == '.' || c == 'e'; });
    return whole ? put(end, ".0") : end;
  }

  std::ostream& out_;
  std::size_t used_ = 0;
  std::array<char, block + most_pieces * longest_piece> text_;
};

}  // namespace mazeway
