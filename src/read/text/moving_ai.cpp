#include "read/text/moving_ai.hpp"

#include <optional>

#include <fmt/core.h>

namespace mazeway::text {
namespace {

struct Header {
  bool typed = false;
  std::optional<int> height;
  std::optional<int> width;
  /// Whether the line "map" was met, which `lines` is then just past.
  bool complete = false;
};

Header read_header(Lines& lines) {
  constexpr int most_lines = 12;
  constexpr std::size_t longest = 60;
  Header header;
  std::vector<std::string_view> words;
  for (int seen = 0; seen < most_lines && !header.complete; ++seen) {
    split(lines.next_filled().value_or("").substr(0, longest), ' ', words);
    header.complete =
        words.size() == 1 && same_word(words[0], "map") && (header.typed || header.height);
    if (words.size() != 2) continue;
    if (same_word(words[0], "type")) header.typed = header.typed || same_word(words[1], "octile");
    if (same_word(words[0], "height")) header.height = to_int(words[1]);
    if (same_word(words[0], "width")) header.width = to_int(words[1]);
  }
  return header;
}

}  // namespace

bool is_moving_ai(std::string_view text) {
  Lines lines{text};
  const Header header = read_header(lines);
  return header.typed || (header.complete && header.width);
}

Sheet find_moving_ai_rows(const Source& source) {
  Lines lines{source.text};
  const Header header = read_header(lines);
  if (!header.complete || !header.height || !header.width) {
    source.fail(
        "its header is not that of a Moving AI map; it needs the lines 'type octile', 'height N', "
        "'width N' and 'map'");
  }
  Grid::check_size(*header.height, *header.width);
  Sheet sheet{source, {}, {}};
  while (sheet.height() < *header.height) {
    const auto line = lines.next_filled();
    if (!line) {
      source.fail(
          fmt::format("has {} of the {} rows that its header states; the file may be cut off",
                      sheet.height(), *header.height));
    }
    sheet.lines.push_back(trim(*line));
    sheet.rows.push_back(sheet.transcribe(sheet.lines.back()));
    if (std::ssize(sheet.rows.back()) != *header.width) {
      source.fail(
          *line,
          fmt::format(
              "this row has {} cells, but the header's width is {}; mend the one that is wrong",
              sheet.rows.back().size(), *header.width));
    }
  }
  if (const auto line = lines.next_filled(); line && std::ssize(trim(*line)) == *header.width) {
    source.fail(
        *line, fmt::format("this row is past the header's height of {}; mend the one that is wrong",
                           *header.height));
  }
  sheet.settle();
  return sheet;
}

Legend moving_ai_legend(Sheet& sheet, const ReadOptions& options) {
  Legend legend;
  legend.floor = '.';
  legend.starts = sheet.symbols.named_by(options.start_mark, sheet.layout);
  legend.goals = sheet.symbols.named_by(options.goal_mark, sheet.layout);
  // '*' is the path that we draw.
  SymbolSet open = set_of(".GS*") | legend.starts | legend.goals;
  for (const auto& [name, cost] : options.symbol_costs)
    open |= sheet.symbols.named_by(name, sheet.layout);
  const SymbolSet usual = set_of("@OTW");
  const SymbolSet present = present_in(sheet.census);
  legend.walls = given_walls(sheet, options);
  if (options.wall.empty()) {
    legend.walls |= usual & ~open;
    for_each_in(present & ~open & ~usual, [&](Symbol symbol) {
      throw Error(sheet.place(sheet.first(symbol)),
                  sheet.quoted(symbol) +
                      " is no terrain of a Moving AI map; name all the walls with --wall, or give "
                      "it a cost with --cost");
    });
  }
  legend.plain = legend.walls == usual && (present & ~usual & ~set_of(".GS*")).none();
  return legend;
}

}  // namespace mazeway::text
