// A trace: JSON objects with "event" and "cell", or lines such as "push 1,0" or our table's rows.

#include "read/answer/forms.hpp"
#include "read/text/lines.hpp"

namespace mazeway::answer {
namespace {

std::optional<Event::Kind> kind_named(Token word) {
  using Kind = Event::Kind;
  for (const Kind kind : {Kind::push, Kind::reject, Kind::pop, Kind::goal}) {
    if (word.is({to_string(kind)})) return kind;
  }
  return std::nullopt;
}

/// The two numbers that come next, before any word.
std::optional<Position> take_position(const Source& source, Scanner& scanner) {
  std::optional<int> row;
  for (Token token; (token = scanner.next()) && token.kind != Token::word;) {
    if (token.kind != Token::number) continue;
    if (row) return Position{*row, source.whole_number(token)};
    row = source.whole_number(token);
  }
  return std::nullopt;
}

/// A line whose first word is an event.
std::optional<TracedEvent> read_row(const Source& source, std::string_view record) {
  Scanner scanner{record};
  Token first = scanner.next();
  while (first && first.kind != Token::word) first = scanner.next();
  const auto kind = kind_named(first);
  const auto cell = kind ? take_position(source, scanner) : std::nullopt;
  return cell ? std::optional{TracedEvent{*kind, *cell}} : std::nullopt;
}

TracedEvent read_object(const Source& source, std::string_view object) {
  std::optional<Event::Kind> kind;
  std::optional<Position> cell;
  Scanner scanner{object};
  std::size_t depth = 0;
  for (Token token, key; (token = scanner.next()); key = token) {
    if (token.text == "{") ++depth;
    if (token.text == "}") --depth;
    if (token.kind != Token::colon || depth != 1) continue;
    if (key.is({"event"})) kind = kind_named(scanner.next());
    if (key.is({"cell"})) cell = take_position(source, scanner);
  }
  if (kind && cell) return {*kind, *cell};
  source.fail(object,
              R"(an event needs "event" (push, reject, pop or goal) and "cell" ([ROW, COL]))");
}

bool holds_objects(std::string_view record) {
  constexpr auto absent = std::string_view::npos;
  return record.find('{') != absent &&
         (record.find(R"("event")") != absent || record.find("'event'") != absent);
}

}  // namespace

std::vector<TracedEvent> read_trace(Source source) {
  // A title may stand above a trace, but a path is not searched to its end for one.
  constexpr int most_lines_above = 20;
  std::vector<TracedEvent> events;
  std::string_view stray;
  int lines_above = 0;
  while (const auto record = source.next_record()) {
    const std::size_t before = events.size();
    if (holds_objects(*record)) {
      for (std::size_t at = 0; (at = record->find('{', at)) != std::string_view::npos;) {
        const std::string_view object = source.bracketed(record->substr(at));
        events.push_back(read_object(source, object));
        at += object.size();
      }
    } else if (const auto event = read_row(source, *record)) {
      // A path may well have a line such as "goal 5,8".
      if (before > 0 || event->kind == Event::Kind::push) events.push_back(*event);
    }

    if (events.empty()) {
      if (++lines_above > most_lines_above) break;
    } else if (events.size() == before) {
      if (stray.empty() && Scanner{*record}.next()) stray = *record;
    } else if (!stray.empty()) {
      source.fail(stray, text::quote(stray) + " is not an event of the trace; remove it");
    }
  }
  return events;
}

}  // namespace mazeway::answer
