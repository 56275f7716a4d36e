#include "read/text/note.hpp"

#include "read/text/lines.hpp"

namespace mazeway::text {
namespace {

std::optional<Cell> parse_position(std::string_view word) {
  const std::size_t comma = word.find(',');
  if (comma == std::string_view::npos) return {};
  const auto row = to_int(word.substr(0, comma));
  const auto col = to_int(word.substr(comma + 1));
  return row && col ? std::optional{Cell{*row, *col}} : std::nullopt;
}

std::optional<Note> parse_note(std::string_view options) {
  constexpr std::string_view wall_option = "--wall ";
  Note note;
  // The walls come last, as they may be any characters.
  if (const std::size_t wall = options.find(wall_option); wall != std::string_view::npos) {
    note.wall = bare(options.substr(wall + wall_option.size()));
    options = options.substr(0, wall);
  }
  std::vector<std::string_view> words;
  split(options, ' ', words);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view option = words[i];
    if (option == "--costs") {
      note.costs = true;
      continue;
    }
    const auto position = ++i < words.size() ? parse_position(words[i]) : std::nullopt;
    if (!position || (option != "--from" && option != "--to")) return {};
    option == "--to" ? note.to.push_back(*position) : void(note.from = position);
  }
  return note;
}

}  // namespace

std::optional<Note> take_note(std::string& text, const std::string& name) {
  std::size_t end = text.size();
  while (end > 0 && is_space(text[end - 1])) --end;
  std::size_t start = end;
  while (start > 0 && text[start - 1] != '\n' && text[start - 1] != '\r') --start;
  const std::string_view whole{text.data() + start, end - start};
  std::string_view line = whole;
  for (const std::string_view comment : {"# ", "// "}) {
    if (line.starts_with(comment)) line.remove_prefix(comment.size());
  }
  if (!line.starts_with(note_label) || !trim(line.substr(note_label.size())).starts_with("--"))
    return {};
  std::optional<Note> note = parse_note(line.substr(note_label.size()));
  if (!note) {
    Source{text, name}.fail(whole,
                            "this note may hold only --costs, --from ROW,COL, --to ROW,COL and, "
                            "last, --wall; mend it or remove it");
  }
  text.resize(start);
  return note;
}

}  // namespace mazeway::text
