#include "cli/values.hpp"

#include <charconv>
#include <cmath>
#include <optional>

#include <fmt/core.h>
#include <mazeway/error.hpp>

namespace mazeway::cli {
namespace {

std::string_view trimmed(std::string_view text, std::string_view padding) {
  text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
  return text.substr(0, text.find_last_not_of(padding) + 1);
}

template <class Number>
std::optional<Number> to_number(std::string_view text) {
  text = trimmed(text, " ");
  Number number{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || stop != end || !std::isfinite(number)) return std::nullopt;
  return number;
}

template <class Number>
std::optional<std::pair<Number, Number>> to_pair(std::string_view text,
                                                 std::string_view separators) {
  text = trimmed(text, " ()[]");
  const std::size_t split = text.find_first_of(separators);
  if (split == std::string_view::npos) return std::nullopt;
  const auto first = to_number<Number>(text.substr(0, split));
  const auto second = to_number<Number>(text.substr(split + 1));
  if (!first || !second) return std::nullopt;
  return std::pair{*first, *second};
}

[[noreturn]] void refuse(std::string_view option, std::string_view text, std::string_view wanted) {
  throw Error(fmt::format("{}: '{}' is not {}", option, text, wanted));
}

}  // namespace

Position parse_position(std::string_view option, std::string_view text) {
  const auto pair = to_pair<int>(text, ",");
  if (!pair) refuse(option, text, "ROW,COL; give two whole numbers, such as 3,14");
  return {pair->first, pair->second};
}

Point parse_point(std::string_view option, std::string_view text) {
  const auto pair = to_pair<double>(text, ",");
  if (!pair) refuse(option, text, "X,Y; give two numbers, such as 1.5,-2");
  return {pair->first, pair->second};
}

std::uint64_t parse_count(std::string_view option, std::string_view text) {
  const auto count = to_number<std::uint64_t>(text);
  if (!count) refuse(option, text, "a whole number from 0 to 2^64 - 1");
  return *count;
}

double parse_amount(std::string_view option, std::string_view text) {
  const auto amount = to_number<double>(text);
  if (!amount || *amount < 0) refuse(option, text, "a number of 0 or more");
  return *amount;
}

std::pair<int, int> parse_size(std::string_view text) {
  const auto pair = to_pair<int>(text, "xX,");
  if (!pair || pair->first < 1 || pair->second < 1) {
    refuse("the size", text, "ROWSxCOLS; give two whole numbers from 1, such as 10x20");
  }
  return *pair;
}

std::pair<std::string, double> parse_symbol_cost(std::string_view option, std::string_view text) {
  const std::size_t split = text.rfind('=');
  if (split == 0 || split == std::string_view::npos) {
    refuse(option, text, "SYMBOL=COST, such as W=2.5");
  }
  return {std::string{text.substr(0, split)}, parse_amount(option, text.substr(split + 1))};
}

}  // namespace mazeway::cli
