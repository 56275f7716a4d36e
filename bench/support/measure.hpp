#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace mazeway::bench {

/// The least wall-clock seconds that each rival takes. They take turns, `rounds` times over, so
/// that a slow spell of the machine falls on all alike.
std::vector<double> race(const std::vector<std::function<void()>>& rivals, int rounds = 3);

double geometric_mean(std::span<const double> values);

/// Prints one row of a Markdown table.
void print_row(const std::vector<std::string>& cells);
/// Prints a title and the head of a Markdown table.
void print_head(const std::string& title, const std::vector<std::string>& columns);

/// A number to three significant figures, without an exponent.
std::string figure(double value);

}  // namespace mazeway::bench
