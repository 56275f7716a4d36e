#include <mazeway/save.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <string_view>
#include <utility>

#include "write/output_file.hpp"
#include "write/writers.hpp"

namespace mazeway {
namespace {

void save_as(const std::filesystem::path& file, const Maze& maze, const Answer* answer) {
  const Form form = form_of(file);
  write_file(file, maze.files, [&](std::ostream& out) { write(out, form, maze, answer); });
}

}  // namespace

Form form_of(const std::filesystem::path& file) {
  constexpr std::array<std::pair<std::string_view, Form>, 5> forms{{{".png", Form::png},
                                                                    {".svg", Form::svg},
                                                                    {".txt", Form::text},
                                                                    {".json", Form::json},
                                                                    {".csv", Form::csv}}};
  std::string extension = file.extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  for (const auto& [name, form] : forms) {
    if (extension == name) return form;
  }
  throw Error({file.string()},
              "the extension names no form to write; use .png, .svg, .txt, .json or .csv");
}

void write(std::ostream& out, Form form, const Maze& maze, const Answer* answer) {
  if (answer != nullptr && answer->path) {
    Cell corner = answer->path->start();
    bool inside = maze.grid.contains(corner);
    for (const Run run : answer->path->runs()) {
      corner = corner + offset(run.move()) * run.length();
      inside = inside && maze.grid.contains(corner);
    }
    if (!inside) throw Error({maze.name}, "the path leaves this maze; it belongs to another");
  }
  switch (form) {
    case Form::text: return write_text(out, maze, answer);
    case Form::json: return write_json(out, maze, answer);
    case Form::csv: return write_csv(out, maze, answer);
    case Form::png: return write_png(out, maze, answer);
    case Form::svg: return write_svg(out, maze, answer);
  }
}

void save(const std::filesystem::path& file, const Maze& maze) { save_as(file, maze, nullptr); }

void save(const std::filesystem::path& file, const Maze& maze, const Answer& answer) {
  save_as(file, maze, &answer);
}

void save(const std::filesystem::path& file, const Maze& maze, const Path& path) {
  save(file, maze, Answer{path.start(), path.goal(), path});
}

}  // namespace mazeway
