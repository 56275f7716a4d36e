// A trace as lines of text: a table, or JSON.

#include "write/trace.hpp"

#include <algorithm>
#include <ostream>
#include <string>

#include <fmt/compile.h>
#include <fmt/format.h>

#include "maze/explore.hpp"
#include "write/printer.hpp"

namespace mazeway {
namespace {

/// Prints the start's push, and then each pass.
template <class PrintEvent>
TraceResult print_events(Explorer& explorer, std::uint64_t max_passes, PrintEvent print_event) {
  print_event(Event{Event::Kind::push, explorer.stack().peek().cell});
  return follow(explorer, max_passes, print_event);
}

TraceResult print_json(Printer& print, Explorer& explorer, const Frame& frame,
                       std::uint64_t max_passes) {
  return print_events(explorer, max_passes, [&](const Event& event) {
    const Position at = frame.position(event.cell);
    print(R"({"event": ")", to_string(event.kind), R"(", "cell": [)", at.row, ", ", at.col, ']');
    if (event.why) print(R"(, "why": ")", to_string(*event.why), '"');
    if (event.doubled) print(R"(, "capacity": )", explorer.stack().capacity());
    print("}\n");
  });
}

/// The top few entries, top first.
void print_stack(Printer& print, const Stack<Entry>& stack, const Frame& frame) {
  const std::size_t shown = std::min<std::size_t>(stack.size(), 3);
  for (std::size_t i = 1; i <= shown; ++i) {
    const Entry entry = stack.items()[stack.size() - i];
    const Position at = frame.position(entry.cell);
    print(i == 1 ? "(" : ", (", at.row, ',', at.col, ") ", to_string(entry.direction));
  }
  if (stack.size() > shown) print(", ", stack.size() - shown, " more");
  if (stack.is_empty()) print("empty");
}

void print_ending(Printer& print, TraceResult result, std::size_t entries) {
  const std::string_view passes = result.passes == 1 ? " pass" : " passes";
  switch (result.ending) {
    case TraceResult::Ending::found:
      return print("Found the goal in ", result.passes, passes,
                   ". The stack holds the path: ", entries - 1,
                   entries == 2 ? " step.\n" : " steps.\n");
    case TraceResult::Ending::no_path:
      return print("No path: the stack is empty after ", result.passes, passes, ".\n");
    case TraceResult::Ending::cut_off: return print("Cut off after ", result.passes, passes, ".\n");
  }
}

TraceResult print_table(Printer& print, Explorer& explorer, const Frame& frame,
                        std::uint64_t max_passes) {
  const Stack<Entry>& stack = explorer.stack();
  // The widest cell, with room for a neighbour outside the maze.
  const std::size_t cell_width =
      to_string(Position{std::max(frame.rows, 10), std::max(frame.cols, 1)}).size();
  // Padding by hand is several times as fast as by a format, which measures text in code points.
  const auto gap = [](std::string_view text, std::size_t width) {
    constexpr std::string_view spaces = "                        ";
    return spaces.substr(0, width - std::min(width, text.size()));
  };
  const auto print_columns = [&](std::string_view pass, std::string_view event,
                                 std::string_view cell, std::string_view note,
                                 std::string_view fill) {
    print(gap(pass, 7), pass, "  ", event, gap(event, 6), "  ", cell, gap(cell, cell_width), "  ");
    print(note, gap(note, 8), "  ", gap(fill, 7), fill, "  ");
  };

  print_columns("pass", "event", "cell", "why", "size");
  print("stack, top first\n");
  const TraceResult result = print_events(explorer, max_passes, [&](const Event& event) {
    print_columns(fmt::format_int{explorer.passes()}.c_str(), to_string(event.kind),
                  to_string(frame.position(event.cell)), event.why ? to_string(*event.why) : "",
                  fmt::format(FMT_COMPILE("{}/{}"), stack.size(), stack.capacity()));
    print_stack(print, stack, frame);
    if (event.doubled) print("; capacity doubled to ", stack.capacity());
    print('\n');
  });
  print_ending(print, result, stack.size());
  return result;
}

}  // namespace

TraceResult write_trace(std::ostream& out, TraceForm form, const Maze& maze,
                        const TraceOptions& options) {
  if (form == TraceForm::page) return write_trace_page(out, maze, options);
  Explorer explorer = explore(maze, options.skip_dead_ends);
  Printer print{out};
  const auto print_all = form == TraceForm::json ? print_json : print_table;
  const TraceResult result = print_all(print, explorer, maze.frame, options.max_passes);
  print.flush();
  return result;
}

}  // namespace mazeway
