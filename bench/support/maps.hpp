#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <mazeway/cell.hpp>
#include <mazeway/grid.hpp>

namespace mazeway::bench {

/// A map and the queries to time on it.
struct Case {
  std::string name;
  Grid grid;
  std::vector<Query> queries;
  /// Only for a map from files.
  std::filesystem::path map_file{};
  std::filesystem::path query_file{};
};

/// The Moving AI maps in $MAZEWAY_CORPUS/movingai, each with its .sample.scen, or else its first
/// other .scen. None if the variable is not set.
std::vector<Case> corpus_cases();

/// `count` seeded queries between open cells.
Case random_queries(std::string name, Grid grid, int count);

/// Each cell is a wall with the chance `walls`.
Grid clutter(int rows, int cols, double walls);

/// Whether the command line names no maps, or some argument is part of `name`.
bool is_wanted(const std::string& name, int argc, char** argv);

}  // namespace mazeway::bench
