#include <algorithm>
#include <utility>

#include "read/decode.hpp"
#include "read/readers.hpp"
#include "read/text/lines.hpp"

namespace mazeway {

Maze read_typed(Input input, const ReadOptions& options) {
  const std::string text = decode_text(std::move(input.bytes));
  const bool game_map = text.starts_with("type ");
  text::Lines lines{text};
  for (int header = 0; game_map && header < 4; ++header) lines.next();
  std::vector<std::string_view> rows;
  std::size_t cols = 0;
  while (const auto line = lines.next()) {
    if (line->empty()) continue;
    rows.push_back(*line);
    cols = std::max(cols, line->size());
  }
  Grid::check_size(std::ssize(rows), static_cast<std::int64_t>(cols));
  Maze maze{Grid{static_cast<int>(rows.size()), static_cast<int>(cols)},
            game_map ? Maze::Kind::game_map : Maze::Kind::cells};
  std::string_view walls = game_map ? "@OTW" : "#";
  if (!options.wall.empty()) walls = options.wall;
  std::vector<Cell> gaps;
  for (int row = 0; row < maze.grid.rows(); ++row) {
    for (int col = 0; col < maze.grid.cols(); ++col) {
      const char symbol = col < std::ssize(rows[row]) ? rows[row][col] : ' ';
      if (walls.find(symbol) != std::string_view::npos) {
        maze.grid.close({row, col});
      } else if (game_map) {
        continue;
      } else if (symbol == 'S') {
        maze.set_start({row, col});
      } else if (symbol == 'G' || symbol == 'E') {
        maze.set_goals({{row, col}});
      } else if (row == 0 || col == 0 || row == maze.grid.rows() - 1 ||
                 col == maze.grid.cols() - 1) {
        gaps.push_back({row, col});
      }
    }
  }
  if (gaps.size() + maze.has_start() + maze.has_goals() == 2) {
    if (!maze.has_start()) maze.set_start(gaps.front());
    if (!maze.has_goals()) maze.set_goals({gaps.back()});
  }
  return maze;
}

}  // namespace mazeway
