// Every command's options. They stand in one file because CLI11 is slow to compile.

#include "cli/arguments.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

#include <CLI/CLI.hpp>

#include "cli/values.hpp"

namespace mazeway::cli {
namespace {

using Text = const std::string&;

/// Declares one command's options. Every value arrives as text, and goes to a parser of ours.
class Command {
 public:
  Command(CLI::App& app, Arguments& arguments) : to(arguments), app_(app) {}

  Arguments& to;

  CLI::Option* value(Text option, Text type, Text help, const std::function<void(Text)>& take) {
    return app_.add_option(option)->description(help)->each(take)->type_name(type)->group(group_);
  }

  template <class Field>
  CLI::Option* text(Text option, Text type, Text help, Field& field) {
    return value(option, type, help, [&field](Text given) { field = given; });
  }

  CLI::Option* flag(Text option, Text help, bool& field) {
    return app_
        .add_flag_callback(
            option, [&field] { field = true; }, help)
        ->group(group_);
  }

  /// `names` is "a|b|c"; `take` gets the index of the one given.
  CLI::Option* choice(Text option, Text names, Text help, const std::function<void(int)>& take) {
    return value(option, names, help, [=](Text given) {
      const std::vector<std::string> all = CLI::detail::split(names, '|');
      const auto found = std::ranges::find(all, CLI::detail::to_lower(given));
      if (found == all.end()) throw Error(option + ": '" + given + "' is not one of " + names);
      take(static_cast<int>(found - all.begin()));
    });
  }

  void group(Text heading) { group_ = heading; }

 private:
  CLI::App& app_;
  std::string group_ = "Options";
};

void repeatable(CLI::Option* option) {
  option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void add_maze(Command& c) {
  c.text("MAZE", "", "a file, or - for standard input", c.to.maze)->required();
}

void add_starts(Command& c, bool several) {
  Arguments& to = c.to;
  auto* from = c.value("--from", "ROW,COL", several ? "a source; may repeat" : "the start",
                       [&](Text text) { to.sources.emplace_back(parse_position("--from", text)); });
  auto* from_xy =
      c.value("--from-xy", "X,Y", "the same as column and row, or in metres on a ROS map",
              [&](Text text) { to.sources.emplace_back(parse_point("--from-xy", text)); });
  if (several) {
    repeatable(from);
    repeatable(from_xy);
  } else {
    from->excludes(from_xy);
  }
}

void add_ends(Command& c) {
  add_starts(c, false);
  std::vector<End>& goals = c.to.read.to;
  repeatable(c.value("--to", "ROW,COL", "a goal; may repeat",
                     [&](Text text) { goals.emplace_back(parse_position("--to", text)); }));
  repeatable(c.value("--to-xy", "X,Y", "the same as column and row, or in metres",
                     [&](Text text) { goals.emplace_back(parse_point("--to-xy", text)); }));
}

void add_output(Command& c, Text forms) {
  Arguments& to = c.to;
  c.text("-o,--output", "FILE", "write " + forms, to.output);
  c.flag("--json", "print JSON", to.json);
  c.flag("--stats", "print timings on standard error", to.stats);
  c.value("--threads", "N", "default: all cores", [&](Text text) {
    to.threads = static_cast<int>(std::min<std::uint64_t>(parse_count("--threads", text), 4096));
    if (to.threads == 0) throw Error("--threads: give at least 1");
  });
  c.choice("--origin", "top-left|bottom-left", "where row 0 is",
           [&](int index) { to.read.origin = static_cast<Origin>(index); });
}

void add_queries(Command& c) {
  auto* queries = c.text("--queries", "FILE", "many pairs of ends: a .scen, or CSV", c.to.queries);
  for (const char* end : {"--from", "--from-xy", "--to", "--to-xy"}) queries->excludes(end);
}

void add_reading(Command& c) {
  ReadOptions& read = c.to.read;
  c.group("Reading the maze (seldom needed)");
  c.text("--wall", "SYMBOLS", "the symbols that are walls", read.wall);
  c.text("--start-mark", "C", "the symbol of the start", read.start_mark);
  c.text("--goal-mark", "C", "the symbol of the goal", read.goal_mark);
  c.text("--format", "NAME", "the file's form", read.format);
  c.flag("--invert", "a picture has light walls on dark", read.invert);
  c.flag("--pixels", "take a drawing pixel by pixel", read.pixels);
  c.flag("--allow-unknown", "a ROS map's unknown cells are open", read.allow_unknown);
}

void add_moves(Command& c) {
  Arguments& to = c.to;
  c.choice("--moves", "4|8", "default: 8 on Moving AI and ROS maps, else 4",
           [&](int index) { to.moves = index == 0 ? Moves::four : Moves::eight; });
  c.choice("--corners", "avoid|cut|squeeze", "a diagonal may pass no wall, one or two",
           [&](int index) { to.corners = static_cast<Corners>(index); });
}

void add_terrain(Command& c) {
  Arguments& to = c.to;
  c.flag("--costs", "numbers or greys are costs; 0 and black are walls", to.read.costs);
  repeatable(c.value("--cost", "SYMBOL=COST", "what a symbol costs; may repeat", [&](Text text) {
    const auto [symbol, cost] = parse_symbol_cost("--cost", text);
    to.read.symbol_costs[symbol] = cost;
  }));
  c.value("--clearance", "R", "keep R cells, or metres, from the walls",
          [&](Text text) { to.clearance = parse_amount("--clearance", text); });
}

constexpr const char* answer_forms = ".png, .svg, .txt, .json or .csv";

void declare_solve(Command& c) {
  add_maze(c);
  add_ends(c);
  add_queries(c);
  add_output(c, answer_forms);
  add_reading(c);
}

void declare_route(Command& c) {
  Arguments& to = c.to;
  add_maze(c);
  add_ends(c);
  add_moves(c);
  add_terrain(c);
  c.flag("--nearest", "if no goal can be reached, get as close as possible", to.nearest);
  c.flag("--smooth", "cut the path down to straight legs", to.smooth);
  add_queries(c);
  c.choice("--prepare", "auto|never|always", "whether to build an index for --queries",
           [&](int index) {
             to.prepare = std::array{"auto", "never", "always"}.at(index);
           });
  add_output(c, answer_forms);
  add_reading(c);
}

void declare_distances(Command& c) {
  Arguments& to = c.to;
  add_maze(c);
  add_starts(c, true);
  c.value("--limit", "COST", "go no further than this",
          [&](Text text) { to.limit = parse_amount("--limit", text); });
  add_moves(c);
  add_terrain(c);
  add_output(c, ".csv, .json or a heat map in .png");
  add_reading(c);
}

void declare_trace(Command& c) {
  Arguments& to = c.to;
  add_maze(c);
  add_ends(c);
  c.flag("--skip-dead-ends", "never re-enter a popped cell: linear time", to.skip_dead_ends);
  c.value("--max-steps", "N", "stop after N passes; default: a million",
          [&](Text text) { to.max_steps = parse_count("--max-steps", text); });
  add_output(c, "a page to watch (.html), .txt or .json");
  add_reading(c);
}

void declare_check(Command& c) {
  Arguments& to = c.to;
  add_maze(c);
  c.text("ANSWER", "", "a path or a trace, or - for standard input", to.answer)->required();
  auto* any = c.flag("--any", "accept any legal path", to.any);
  c.flag("--shortest", "accept any shortest path", to.shortest)->excludes(any);
  add_ends(c);
  add_moves(c);
  add_output(c, "the verdict to .txt or .json");
  add_reading(c);
}

void declare_generate(Command& c) {
  Arguments& to = c.to;
  c.value("ROWSxCOLS", "", "how many rooms", [&](Text text) {
     std::tie(to.room_rows, to.room_cols) = parse_size(text);
   })->required();
  c.value("--seed", "N", "the same seed gives the same maze",
          [&](Text text) { to.seed = parse_count("--seed", text); });
  c.text("--algorithm", "NAME", "backtracking (default), wilson or kruskal", to.algorithm);
  c.value("--loops", "FRACTION", "remove this share of the inner walls, from 0 to 1",
          [&](Text text) { to.loops = parse_amount("--loops", text); });
  c.choice("--style", "blocks|walls", "'#' blocks, or thin +--+ walls",
           [&](int index) { to.style = index == 0 ? "blocks" : "walls"; });
  c.flag("--solution", "draw the path too", to.solution);
  add_output(c, answer_forms);
}

/// Shows an option's value, and not the options that it excludes.
struct BriefHelp : CLI::Formatter {
  BriefHelp() { column_width(34); }

  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_type_name().empty() ? "" : ' ' + option->get_type_name();
  }
};

struct Verb {
  const char* name;
  const char* summary;
  const char* example;
  void (*declare)(Command&);
  ExitStatus (*run)(const Arguments&);
};

constexpr std::array<Verb, 6> verbs{{
    {"solve", "Find the backtracking path", "maze.png -o solved.png", declare_solve, run_solve},
    {"route", "Find a shortest path", "level.map --from 3,4 --to 90,17", declare_route, run_route},
    {"distances", "Find the cost from the start to every cell", "maze.txt -o heat.png",
     declare_distances, run_distances},
    {"trace", "Show the backtracking search, pass by pass", "maze.txt -o trace.html", declare_trace,
     run_trace},
    {"check", "Judge a path or a trace from your own program", "maze.txt answer.txt", declare_check,
     run_check},
    {"generate", "Make a new maze", "10x20 --seed 7 -o maze.svg", declare_generate, run_generate},
}};

}  // namespace

Arguments parse_arguments(int argc, const char* const* argv) {
  Arguments arguments;
  CLI::App app{"Mazeway solves grid mazes: typed, drawn, or a game's or a robot's map.", "mazeway"};
  app.set_version_flag("--version", "mazeway " MAZEWAY_VERSION);
  app.footer(
      "Example: mazeway solve maze.png -o solved.png\n"
      "Exit status: 0 a path was found, 1 there is none, 2 the call or the input is wrong.");
  app.require_subcommand(0, 1);
  app.formatter(std::make_shared<BriefHelp>());
  const std::string_view wanted = argc > 1 ? argv[1] : "";
  for (const Verb& verb : verbs) {
    CLI::App& subcommand = *app.add_subcommand(verb.name, verb.summary);
    if (wanted != verb.name) continue;
    subcommand.footer(std::string{"Example: mazeway "} + verb.name + ' ' + verb.example);
    Command command{subcommand, arguments};
    verb.declare(command);
    arguments.command = verb.run;
  }
  const std::string see_help =
      "; see 'mazeway " + (arguments.command ? std::string{wanted} + ' ' : "") + "--help'";
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return {};
  } catch (const CLI::ParseError& error) {
    throw Error(error.what() + see_help);
  }
  if (arguments.command == nullptr) throw Error("name a command, such as solve" + see_help);
  if (!arguments.sources.empty()) arguments.read.from = arguments.sources.front();
  return arguments;
}

}  // namespace mazeway::cli
