#include <mazeway/generate.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <string>
#include <utility>

#include <mazeway/error.hpp>

#include "generate/plan.hpp"

namespace mazeway {
namespace {

using namespace generation;

struct Method {
  std::string_view name;
  void (*carve)(Plan&, Random, const Progress&);
};

/// In the order of `Algorithm`.
constexpr std::array<Method, 3> methods{{{"backtracking", carve_by_backtracking},
                                         {"wilson", carve_by_wilson},
                                         {"kruskal", carve_by_kruskal}}};

void check_rooms(int rows, int cols) {
  if (rows < 1 || cols < 1) throw Error("a maze needs at least one row and one column of rooms");
  try {
    Grid::check_size(2 * std::int64_t{rows} + 1, 2 * std::int64_t{cols} + 1);
  } catch (const Error& error) {
    throw Error(std::string{"with its walls, a maze of "} + error.what() + "; ask for fewer rooms");
  }
}

/// Opens that share of the closed doors, with every such set of doors equally likely.
void add_loops(Plan& plan, Random random, double share) {
  // A perfect maze has one closed door for each inner post.
  auto closed = static_cast<std::uint32_t>((plan.rows() - 1) * (plan.cols() - 1));
  auto wanted = static_cast<std::uint32_t>(std::llround(share * closed));
  if (wanted == 0) return;
  plan.edit_inside(even_columns, odd_columns, [&](Word& word, Word doors) {
    for (Word left = doors & ~word; left != 0; left &= left - 1) {
      const bool chosen = random.below(closed--) < wanted;
      word |= chosen ? left & -left : 0;
      wanted -= chosen ? 1 : 0;
    }
  });
}

}  // namespace

Algorithm algorithm_named(std::string_view name) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  for (std::size_t i = 0; i < methods.size(); ++i) {
    if (std::ranges::equal(methods[i].name, name, {}, {}, lower)) return static_cast<Algorithm>(i);
  }
  throw Error("'" + std::string{name} +
              "' is not an algorithm; use backtracking, wilson or kruskal");
}

Grid generate(int rows, int cols, const GenerateOptions& options) {
  check_rooms(rows, cols);
  if (!(options.loops >= 0 && options.loops <= 1)) {
    throw Error("loops is the share of the inner walls to remove; give a number from 0 to 1");
  }
  // Carving and loops draw from separate streams, so loops only ever take walls from a seed's maze.
  Random seeds{options.seed};
  Plan plan{rows, cols};
  methods.at(static_cast<std::size_t>(options.algorithm))
      .carve(plan, Random{seeds.bits()}, options.progress);
  add_loops(plan, Random{seeds.bits()}, options.loops);
  Grid grid = std::move(plan).into_grid();
  grid.open(entrance_of(grid));
  grid.open(exit_of(grid));
  if (options.progress) options.progress("generating", 1);
  return grid;
}

}  // namespace mazeway
