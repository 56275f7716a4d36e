#include "read/text/terrain.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace mazeway::text {
namespace {

using Prices = std::array<double, 256>;

/// Digits and named symbols have one cost each. That of other numbers is left at 0, to be parsed.
Prices prices_of(Sheet& sheet, const ReadOptions& options) {
  Prices prices;
  prices.fill(1);
  if (options.costs) {
    for_each_in(present_in(sheet.census), [&](Symbol symbol) {
      if (sheet.symbols.look(symbol) == Look::number)
        prices[symbol] = is_digit(symbol) ? symbol - '0' : 0;
    });
    for_each_in(sheet.symbols.named_by(options.start_mark, sheet.layout) |
                    sheet.symbols.named_by(options.goal_mark, sheet.layout),
                [&](Symbol mark) { prices[mark] = 1; });
  }
  for (const auto& [name, cost] : options.symbol_costs) {
    if (cost < 0 || !std::isfinite(cost)) {
      sheet.source.fail(fmt::format("the cost of {} is {}; it must be above 0, or 0 for a wall",
                                    quote(name), cost));
    }
    const double price = cost;
    for_each_in(sheet.symbols.named_by(name, sheet.layout),
                [&](Symbol symbol) { prices[symbol] = price; });
  }
  return prices;
}

void parse_row(const Sheet& sheet, int row, std::span<double> costs) {
  std::size_t index = 0;
  sheet.layout.for_each_value(sheet.lines[row], [&](std::string_view value) {
    // Values in the margin wrap round to beyond the row.
    const std::size_t col = index++ - sheet.ruler.indent;
    if (col >= costs.size() || costs[col] > 0) return;
    costs[col] = number_in(value).value_or(0);
    if (costs[col] <= 0) {
      throw Error(sheet.source.place(value.data()),
                  fmt::format("the cost {0} is negative; a cost must be above 0, or 0 for a wall "
                              "(if {0} is a wall, say --wall {0})",
                              quote(value)));
    }
  });
}

}  // namespace

std::optional<Costs> read_terrain(Sheet& sheet, const Grid& grid, const ReadOptions& options) {
  if (!options.costs && options.symbol_costs.empty()) return {};
  const Prices prices = prices_of(sheet, options);
  const auto cols = static_cast<std::size_t>(grid.cols());
  std::vector<double> values(grid.size());
  for (int row = 0; row < grid.rows(); ++row) {
    const std::span<double> costs{&values[row * cols], cols};
    for (int col = 0; col < grid.cols(); ++col) {
      costs[col] = grid.is_open({row, col}) ? prices[sheet[{row, col}]] : 1;
    }
    if (std::ranges::find(costs, 0) != costs.end()) parse_row(sheet, row, costs);
  }
  return Costs{grid.rows(), grid.cols(), std::move(values)};
}

}  // namespace mazeway::text
