#include "read/text/lines.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include <fmt/format.h>

namespace mazeway::text {

std::optional<std::string_view> Lines::next() {
  if (start_ >= text_.size()) return std::nullopt;
  if (feed_ <= start_) feed_ = std::min(text_.find('\n', start_), text_.size());
  std::string_view line = text_.substr(start_, feed_ - start_);
  line = line.substr(0, line.find('\r'));
  start_ += line.size() + 1;
  // A program that writes CRLF to a Windows text stream leaves CR CR LF.
  const bool second_return = start_ + 1 == feed_ && text_.substr(start_).starts_with("\r\n");
  if (start_ == feed_ || second_return) start_ = feed_ + 1;
  ++number_;
  return line;
}

std::optional<std::string_view> Lines::next_filled() {
  auto line = next();
  while (line && trim(*line).empty()) line = next();
  return line;
}

Place Source::place(const char* at) const {
  Lines lines{text};
  while (const auto line = lines.next()) {
    if (at > line->data() + line->size()) continue;
    const auto starts_character = [](char c) { return (c & 0xC0) != 0x80; };
    const auto before = std::count_if(line->data(), std::max(at, line->data()), starts_character);
    return {name, lines.number(), static_cast<std::size_t>(before) + 1};
  }
  return {name, lines.number()};
}

void Source::fail(const std::string& cause) const { throw Error({name}, cause); }

void Source::fail(std::string_view line, const std::string& cause) const {
  throw Error({name, place(line.data()).line}, cause);
}

void Source::fail_as_unknown(const std::string& why) const {
  fail(
      fmt::format("is not a maze in any known form ({}); give a grid of walls such as '#', a "
                  "table, a +--+ drawing, a Moving AI map or a picture",
                  why));
}

void Source::fail_as_several(std::string_view line) const {
  fail(line, "a second maze starts here; keep one maze in each file, with no empty line in it");
}

std::string_view trim_right(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  return trim_right(text);
}

bool same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower, lower);
}

void split(std::string_view line, char separator, std::vector<std::string_view>& fields) {
  fields.clear();
  Layout{separator}.for_each_value(line, [&](std::string_view field) { fields.push_back(field); });
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
}

char separator_of(std::string_view line) {
  for (const char separator : {'\t', ';', ','}) {
    if (trim(line).find(separator) != std::string_view::npos) return separator;
  }
  return ' ';
}

std::optional<double> to_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (fault != std::errc{} || end != text.data() + text.size() || !std::isfinite(value)) return {};
  return value;
}

std::optional<int> to_int(std::string_view text) {
  int whole = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), whole);
  if (fault == std::errc{} && end == text.data() + text.size()) return whole;
  const std::optional<double> value = to_number(text);
  if (!value || *value != std::trunc(*value)) return {};
  if (std::abs(*value) > std::numeric_limits<int>::max()) return {};
  return static_cast<int>(*value);
}

std::string quote(std::string_view text) {
  constexpr std::size_t most = 24;
  const std::string escaped = fmt::format("{:?}", text.substr(0, most));
  return fmt::format("'{}{}'", escaped.substr(1, escaped.size() - 2),
                     text.size() > most ? "..." : "");
}

}  // namespace mazeway::text
