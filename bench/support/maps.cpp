#include "support/maps.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>
#include <set>
#include <utility>

#include <mazeway/load.hpp>

namespace mazeway::bench {

namespace fs = std::filesystem;

std::vector<Case> corpus_cases() {
  const char* const corpus = std::getenv("MAZEWAY_CORPUS");
  if (corpus == nullptr || *corpus == '\0') return {};
  const std::set<fs::path> files(fs::directory_iterator{fs::path{corpus} / "movingai"}, {});
  std::vector<Case> cases;
  for (const fs::path& map : files) {
    if (map.extension() != ".map") continue;
    const std::string name = map.stem();
    auto scenario = files.find(fs::path{map}.replace_extension(".sample.scen"));
    if (scenario == files.end()) {
      scenario = std::ranges::find_if(files, [&](const fs::path& file) {
        return file.extension() == ".scen" && file.filename().string().starts_with(name);
      });
    }
    if (scenario == files.end()) continue;
    const Maze maze = load(map);
    cases.push_back({name, maze.grid, load_queries(*scenario, maze), map, *scenario});
  }
  return cases;
}

Case random_queries(std::string name, Grid grid, int count) {
  std::mt19937 random{1};
  const auto open_cell = [&] {
    while (true) {
      const Cell cell{static_cast<int>(random() % static_cast<unsigned>(grid.rows())),
                      static_cast<int>(random() % static_cast<unsigned>(grid.cols()))};
      if (grid.is_open(cell)) return cell;
    }
  };
  std::vector<Query> queries(static_cast<std::size_t>(count));
  for (Query& query : queries) query = {open_cell(), open_cell()};
  return {std::move(name), std::move(grid), std::move(queries)};
}

Grid clutter(int rows, int cols, double walls) {
  std::mt19937 random{2};
  Grid grid{rows, cols};
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      if (static_cast<double>(random()) < walls * std::mt19937::max()) grid.close({row, col});
    }
  }
  return grid;
}

bool is_wanted(const std::string& name, int argc, char** argv) {
  return argc < 2 || std::any_of(argv + 1, argv + argc, [&](const char* part) {
           return name.find(part) != std::string::npos;
         });
}

}  // namespace mazeway::bench
