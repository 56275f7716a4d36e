#pragma once

// Parsers for the values of options. Each throws, naming the option, at a bad value.

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include <mazeway/frame.hpp>

namespace mazeway::cli {

Position parse_position(std::string_view option, std::string_view text);
Point parse_point(std::string_view option, std::string_view text);
std::uint64_t parse_count(std::string_view option, std::string_view text);
/// A finite number of 0 or more.
double parse_amount(std::string_view option, std::string_view text);
/// "ROWSxCOLS".
std::pair<int, int> parse_size(std::string_view text);
/// "SYMBOL=COST".
std::pair<std::string, double> parse_symbol_cost(std::string_view option, std::string_view text);

}  // namespace mazeway::cli
