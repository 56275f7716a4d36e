#include <map>
#include <random>

#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/map.h>

#include <mazeway/generate_maze.hpp>
#include <mazeway/load.hpp>
#include <mazeway/save.hpp>

#include "bindings.hpp"

namespace mazeway::python {
namespace {

using File = std::filesystem::path;
using CostOption = std::variant<bool, std::map<std::string, double>>;
using Text = std::variant<std::string, nb::bytes, std::vector<std::string>>;

Maze read_file(const File& file, const ReadOptions& options) {
  return unlocked([&] { return load(file, options); });
}

Maze read_text(const Text& text, const ReadOptions& options) {
  std::string bytes;
  if (const auto* raw = std::get_if<nb::bytes>(&text)) {
    bytes.assign(raw->c_str(), raw->size());
  } else if (const auto* lines = std::get_if<std::vector<std::string>>(&text)) {
    for (const std::string& line : *lines) bytes += line.ends_with('\n') ? line : line + '\n';
  } else {
    bytes = std::get<std::string>(text);
  }
  return unlocked([&] { return parse(std::move(bytes), options); });
}

template <class Source>
void bind_reader(nb::module_& module, const char* name, const nb::arg& source_name,
                 Maze (*read)(const Source&, const ReadOptions&), const char* doc) {
  module.def(
      name,
      [read](const Source& source, const std::optional<Position>& start,
             const std::optional<Ends>& goal, const std::string& format, const std::string& wall,
             const std::string& start_mark, const std::string& goal_mark, bool invert, bool pixels,
             const CostOption& costs, bool allow_unknown) {
        ReadOptions options{.format = format,
                            .wall = wall,
                            .start_mark = start_mark,
                            .goal_mark = goal_mark,
                            .invert = invert,
                            .pixels = pixels,
                            .costs = costs == CostOption{true},
                            .allow_unknown = allow_unknown};
        if (costs.index() == 1) options.symbol_costs = std::get<1>(costs);
        if (start) options.from = *start;
        if (goal) {
          for (const Position at : each_of(*goal)) options.to.emplace_back(at);
        }
        return SharedMaze{read(source, options)};
      },
      source_name, nb::kw_only(), "start"_a = nb::none(), "goal"_a = nb::none(), "format"_a = "",
      "wall"_a = "", "start_mark"_a = "", "goal_mark"_a = "", "invert"_a = false,
      "pixels"_a = false, "costs"_a = false, "allow_unknown"_a = false, doc);
}

SharedMaze generated(int rows, int cols, std::optional<std::uint64_t> seed,
                     const std::string& algorithm, double loops, const std::string& style) {
  const GenerateOptions options{seed ? *seed : std::random_device{}(), algorithm_named(algorithm),
                                loops};
  const auto look =
      choose<Style>("style", style, {{"blocks", Style::blocks}, {"walls", Style::walls}});
  return SharedMaze{unlocked([&] { return generate_maze(rows, cols, options, look); })};
}

void save_maze(const File& file, const SharedMaze& shared,
               const std::optional<ArrayLike>& positions) {
  const Snapshot maze = shared.snapshot();
  if (!positions) return unlocked([&] { save(file, *maze); });
  const Path path = path_of(*maze, *positions);
  unlocked([&] { save(file, *maze, path); });
}

Array<int> read_queries(const File& file, const SharedMaze& shared) {
  const Snapshot maze = shared.snapshot();
  const std::vector<Query> queries = unlocked([&] { return load_queries(file, *maze); });
  auto rows = Array<int>::empty(queries.size(), 4);
  for (auto* next = reinterpret_cast<Position*>(rows.data()); const Query query : queries) {
    *next++ = maze->frame.position(query.start);
    *next++ = maze->frame.position(query.goal);
  }
  return rows;
}

}  // namespace

void bind_files(nb::module_& module) {
  bind_reader(module, "load", "file"_a, read_file,
              "Reads a maze of any known form: text, a table, a picture, a game map or a robot "
              "map.\n\nThe keywords are the command's options, with `start` for --from and `goal` "
              "for --to. `costs` is True if the numbers or greys are costs, or a cost for each "
              "symbol.");
  bind_reader(module, "parse", "text"_a, read_text,
              "`load` for a string, a list of lines, or the bytes of a file.");
  module.def(
      "load_queries", read_queries, "file"_a, "maze"_a,
      "Reads a Moving AI scenario or a CSV file as rows of from_row, from_col, to_row, to_col.");
  module.def("generate", generated, "rows"_a, "cols"_a, nb::kw_only(), "seed"_a = nb::none(),
             "algorithm"_a = "backtracking", "loops"_a = 0.0, "style"_a = "blocks",
             "A new maze of that many rooms, with its ends.\n\n`algorithm` is 'backtracking', "
             "'wilson' or 'kruskal'. `loops` is the share of inner walls to remove. `style` is "
             "'blocks', or 'walls' for thin ones.");
  module.def("save", save_maze, "file"_a, "maze"_a, "path"_a = nb::none(),
             "Writes a maze, alone or with a path, as .png, .svg, .txt, .json or .csv.");
  module.def(
      "save",
      [](const File& file, const Solution& solution) {
        unlocked([&] { save(file, *solution.maze, solution.answer); });
      },
      "file"_a, "solution"_a, "Writes a solution over its maze.");
}

}  // namespace mazeway::python
