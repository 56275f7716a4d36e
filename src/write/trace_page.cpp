// The viewer with a trace inside it. viewer/recording.js describes the data.

#include <algorithm>
#include <filesystem>
#include <ostream>
#include <string>

#include <fmt/core.h>

#include "maze/explore.hpp"
#include "write/printer.hpp"
#include "write/trace.hpp"

namespace mazeway {
namespace {

// What a browser holds with ease.
constexpr std::uint64_t most_cells = std::uint64_t{1} << 25U;
constexpr std::uint64_t most_passes = 10'000'000;
/// A search that is cut off is still counted this far, to show what it would cost.
constexpr std::uint64_t most_counted = 25'000'000;

char letter_of(const Event& event) {
  if (event.why) return std::string_view{"owsd"}[static_cast<std::size_t>(*event.why)];
  if (event.kind == Event::Kind::push) return event.doubled ? 'P' : 'p';
  return event.kind == Event::Kind::pop ? 'b' : 'g';
}

TraceResult print_run(Printer& print, Explorer explorer, std::uint64_t max_passes) {
  print(R"({"capacity":)", explorer.stack().capacity(), R"(,"events":")");
  const TraceResult shown = follow(explorer, std::min(max_passes, most_passes),
                                   [&](const Event& event) { print(letter_of(event)); });
  const TraceResult counted = follow(explorer, most_counted, [](const Event&) {});
  print(R"(","counted":)", counted.passes, R"(,"countedAll":)",
        explorer.finished() ? "true}" : "false}");
  return shown;
}

/// Four cells to a hexadecimal digit, and each row starts a new one.
void print_grid(Printer& print, const Grid& grid) {
  print(R"("rows":)", grid.rows(), R"(,"cols":)", grid.cols(), R"(,"open":")");
  for (int row = 0; row < grid.rows(); ++row) {
    for (std::size_t col = 0; col < static_cast<std::size_t>(grid.cols()); col += 4) {
      print("0123456789abcdef"[(grid.row(row)[col / 64] >> (col % 64)) % 16]);
    }
  }
  print('"');
}

void print_maze(Printer& print, const Maze& maze) {
  // As numbers, no name can end the script that holds it. Its folder is nobody else's business.
  print(R"("name":[)");
  const std::string name = std::filesystem::path{maze.name}.filename().string();
  for (const char& byte : name) {
    print(&byte == name.data() ? "" : ",", int{static_cast<unsigned char>(byte)});
  }
  print(R"(],"stride":)", maze.frame.stride, R"(,"rowsGoUp":)",
        maze.frame.origin == Origin::bottom_left ? "true" : "false");
  print(R"(,"isDrawing":)", maze.kind == Maze::Kind::drawing ? "true" : "false");
  print(R"(,"start":[)", maze.start().row, ',', maze.start().col, R"(],"goals":[)");
  for (const Cell& goal : maze.goals()) {
    print(&goal == maze.goals().data() ? "[" : ",[", goal.row, ',', goal.col, ']');
  }
  print("],");
  print_grid(print, maze.grid);
}

}  // namespace

TraceResult write_trace_page(std::ostream& out, const Maze& maze, const TraceOptions& options) {
  if (maze.grid.size() > most_cells) {
    throw Error({maze.name}, fmt::format("has {} cells, and a page holds at most {}; trace it as "
                                         "a table or as JSON",
                                         maze.grid.size(), most_cells));
  }
  Explorer taught = explore(maze, false);
  constexpr std::string_view slot = "{{trace}}";
  const std::string_view page = viewer_page();
  out << page.substr(0, page.find(slot));

  Printer print{out};
  print(R"({"maze":{)");
  print_maze(print, maze);
  print(R"(},"first":")", options.skip_dead_ends ? "remembering" : "taught", R"(","taught":)");
  const TraceResult as_taught = print_run(print, std::move(taught), options.max_passes);
  print(R"(,"remembering":)");
  const TraceResult remembering = print_run(print, explore(maze, true), options.max_passes);
  print('}');
  print.flush();

  out << page.substr(page.find(slot) + slot.size());
  return options.skip_dead_ends ? remembering : as_taught;
}

}  // namespace mazeway
