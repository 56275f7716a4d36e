#include "read/text/legend.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "read/gaps.hpp"
#include "read/text/outer_wall.hpp"

namespace mazeway::text {
namespace {

SymbolSet either_case(char letter) { return only(letter) | only(lower(letter)); }

/// Each step takes the symbols that it can explain out of `left_`.
class LegendReader {
 public:
  LegendReader(Sheet& sheet, const ReadOptions& options, bool rooms)
      : sheet_(sheet), options_(options), rooms_(rooms), present_(present_in(sheet.census)) {
    left_ = present_;
    for_each_in(present_, [&](Symbol symbol) { with(sheet.symbols.look(symbol)).set(symbol); });
  }

  Legend read() && {
    take_options();
    refuse_garbage();
    take_letter_marks();
    take_digit_marks();
    if (options_.wall.empty()) take_walls();
    if (rooms_) take(legend_.walls, only('|'));
    take_other_marks();
    take_floors();
    return std::move(legend_);
  }

 private:
  SymbolSet& with(Look look) { return looks_[static_cast<std::size_t>(look)]; }
  [[nodiscard]] std::uint64_t count(const SymbolSet& set) const {
    return total(sheet_.census, set & left_);
  }
  [[nodiscard]] bool needs_start() const {
    return legend_.starts.none() && options_.start_mark.empty();
  }
  [[nodiscard]] bool needs_goal() const {
    return legend_.goals.none() && options_.goal_mark.empty();
  }

  [[nodiscard]] Symbol commonest(const SymbolSet& set) const {
    std::optional<Symbol> best;
    for_each_in(set, [&](Symbol symbol) {
      if (!best || sheet_.census[symbol] > sheet_.census[*best]) best = symbol;
    });
    return best.value_or(' ');
  }

  void take(SymbolSet& role, const SymbolSet& symbols) {
    role |= symbols & left_;
    left_ &= ~symbols;
  }

  [[noreturn]] void fail_at(Symbol symbol, const std::string& cause) const {
    throw Error(sheet_.place(sheet_.first(symbol)), sheet_.quoted(symbol) + cause);
  }

  void take_options() {
    take(legend_.starts, sheet_.symbols.named_by(options_.start_mark, sheet_.layout));
    take(legend_.goals, sheet_.symbols.named_by(options_.goal_mark, sheet_.layout));
    take(legend_.walls, given_walls(sheet_, options_));
    if (options_.costs) take(legend_.walls, only('0'));
    if (!options_.wall.empty() && legend_.walls.none() &&
        count(with(Look::wall) | with(Look::drawn)) > 2) {
      sheet_.source.fail(fmt::format(
          "has no {}, which --wall names; its walls seem to be {}", quote(options_.wall),
          sheet_.quoted(commonest(with(Look::wall) | with(Look::drawn)))));
    }
    if (options_.costs) take(terrain_, with(Look::number));
    for (const auto& [name, cost] : options_.symbol_costs) {
      const SymbolSet named = sheet_.symbols.named_by(name, sheet_.layout);
      // A mark may have a cost too.
      if (count(named) > 1 || (named & set_of("SsGgEe")).none()) take(terrain_, named);
    }
    legend_.plain = left_ == present_ && options_.wall.empty();
  }

  void refuse_garbage() {
    const SymbolSet garbage = with(Look::garbage) & left_;
    if (garbage['\t']) fail_at('\t', " is a tab, of unknown width; use spaces in a row");
    if (garbage.any()) {
      fail_at(commonest(garbage),
              " is not text, so this is no maze in a known form; if it is typed, save it as UTF-8");
    }
    const SymbolSet words = with(Look::word) & left_;
    if (words.any() && options_.costs)
      fail_at(commonest(words), " is not a number; a cost must be one, or 0 for a wall");
    if (words.any()) {
      fail_at(commonest(words),
              " is neither one symbol nor a number, so this is no maze in a known form; give a "
              "grid with one symbol for each cell");
    }
  }

  /// A letter that is all over the maze is a kind of cell, such as T for a tree, and no mark.
  [[nodiscard]] bool could_be_a_mark(char letter) const {
    const std::uint64_t times = count(either_case(letter));
    const bool may_be_many = letter == 'S' || letter == 'G' || letter == 'E';
    return times > 0 && (times <= 2 || (may_be_many && times <= 4) ||
                         (may_be_many && 8 * times < total(sheet_.census, present_)));
  }

  void take_letter_marks() {
    for (const char letter : {'S', 'A', 'P'}) {
      if (needs_start() && could_be_a_mark(letter)) take(legend_.starts, either_case(letter));
    }
    if (!needs_goal()) return;
    SymbolSet all;
    SymbolSet lone;
    for (const char letter : {'G', 'E', 'F', 'T', 'B'}) {
      if (could_be_a_mark(letter)) all |= either_case(letter);
      if (count(either_case(letter)) == 1) lone |= either_case(letter);
    }
    // Pac-Man's goal is his food, and a G is a ghost.
    const bool food = left_['.'] && (present_[' '] || count(only('.')) == 1);
    if (legend_.starts['P'] && food && (all.none() || present_['%'])) {
      take(legend_.goals, only('.'));
      take(terrain_, all);
    } else if ((legend_.starts & either_case('A')).any() && (all & either_case('B')).any()) {
      take(legend_.goals, either_case('B'));
    } else {
      take(legend_.goals, lone.any() ? lone : all);
    }
  }

  /// A maze of 0 and 1 has no letters for its ends, but one 2 and one 3. Only an outer wall, or the
  /// option, shows that it is such a maze and no table of costs.
  void take_digit_marks() {
    if (!needs_start() || !needs_goal() || (left_ | legend_.walls) != set_of("0123") ||
        count(set_of("23")) != 2 || !left_['2'] || !left_['3']) {
      return;
    }
    if (options_.wall.empty() && !OuterWall{sheet_, set_of("23")}.holds_passages()) return;
    take(legend_.starts, only('2'));
    take(legend_.goals, only('3'));
    legend_.plain = false;
  }

  /// Among walls of another kind, one '@' is a player and one 'X' marks the spot.
  void take_other_marks() {
    if (legend_.walls.none()) return;
    if (needs_start() && count(only('@')) == 1) take(legend_.starts, only('@'));
    for (const char symbol : {'X', 'x', '$', 'Z', 'D'}) {
      if (needs_goal() && legend_.starts.any() && count(only(symbol)) == 1)
        take(legend_.goals, only(symbol));
    }
  }

  void take_walls() {
    if (rooms_) {
      take(legend_.walls, only('#') | with(Look::drawn));
      return take(terrain_, set_of("*"));
    }
    const OuterWall outer{sheet_, legend_.starts | legend_.goals};
    on_edge_ = outer.census;
    const SymbolSet usual = conventional_walls(outer);
    const std::size_t numbers = (with(Look::number) & left_).count();
    if (numbers > 2 || (numbers == 2 && (usual.any() || !left_['0']))) {
      sheet_.source.fail(
          "holds varied numbers; if they are costs, read it with route --costs, or else say what "
          "they mean with --wall, --start-mark and --goal-mark");
    }
    if (usual.any()) {
      take(legend_.walls, usual);
    } else if (legend_.walls.none() && terrain_.none()) {
      take_walls_by_evidence(outer);
    }
    walled_ = outer.symbol && legend_.walls[*outer.symbol];
    fenced_ = outer.symbol && !walled_;
    if (2 * outer.census[' '] > outer.size && sheet_.layout.separator == Layout::none) {
      legend_.inferred.push_back(fmt::format(
          "it is {} rows by {} columns, as far as its blanks show", sheet_.height(), sheet_.cols));
    }
    const SymbolSet letters = legend_.walls & ~with(Look::drawn);
    if (usual.any()) {
      legend_.inferred.push_back(letters.none() && legend_.walls.count() > 1
                                     ? "walls are the drawn lines"
                                     : "walls are " + quote(sheet_.symbols.names(legend_.walls)));
    }
  }

  /// One kind of conventional wall, and a frame of another kind round it.
  SymbolSet conventional_walls(const OuterWall& outer) {
    const auto dashes = [](std::string_view row) {
      return row.find_first_of("-+") != std::string_view::npos;
    };
    const bool lines = left_['|'] && (dashes(sheet_.rows.front()) || dashes(sheet_.rows.back()));
    SymbolSet drawn = (with(Look::drawn) | (lines ? set_of("+-|") : SymbolSet{})) & left_;
    SymbolSet letters = with(Look::wall) & left_;
    const bool frame = total(outer.census, drawn) == count(drawn);
    if (drawn.any() && !(frame && count(letters) > 1)) return drawn;
    if (letters.none()) return {};
    Symbol wall = commonest(letters);
    if (outer.symbol && letters[*outer.symbol]) wall = *outer.symbol;
    if (count(only('#')) > 1) wall = '#';
    // One X beside two other symbols marks a spot, unless the second is a path that we drew.
    const bool lone_mark =
        wall != '#' && count(only(wall)) == 1 && (left_ & ~letters & ~only('o')).count() > 1;
    return lone_mark ? SymbolSet{} : drawn | only(wall);
  }

  /// The one symbol that all the given ends stand on.
  [[nodiscard]] std::optional<Symbol> under_given_ends() const {
    GivenEnds given{{.rows = sheet_.height(), .cols = sheet_.cols}, options_};
    if (given.start) given.goals.push_back(*given.start);
    SymbolSet under;
    for (const Cell end : given.goals) under.set(sheet_[end]);
    under &= left_;
    return under.count() == 1 ? std::optional{commonest(under)} : std::nullopt;
  }

  void take_walls_by_evidence(const OuterWall& outer) {
    const bool dotted_walls = outer.symbol == '.' && left_ == set_of(". ");
    const SymbolSet open = dotted_walls ? only(' ') : set_of(" .");
    const SymbolSet kinds = left_ & ~open;
    if (kinds.none()) return;
    const Symbol first = commonest(kinds);
    const std::optional<Symbol> floor = under_given_ends();
    const SymbolSet others = floor ? kinds & ~only(*floor) : kinds;

    std::optional<Symbol> wall;
    if (outer.symbol && kinds[*outer.symbol] && outer.open_share >= 0.1) wall = outer.symbol;
    if (kinds.count() == 1 && (left_ & open).any() && 2 * outer.census[first] > outer.size &&
        outer.size > 0)
      wall = first;
    std::string evidence = "as the outer wall is";
    if (wall && wall == floor && outer.holds_passages()) {
      sheet_.source.fail(
          fmt::format("the outer wall is {0}, but the given ends stand on {0}; choose other ends, "
                      "or name the walls with --wall",
                      sheet_.quoted(*wall)));
    }
    if (floor && (!wall || wall == floor) && others.count() <= 1) {
      legend_.plain = false;
      take(terrain_, only(*floor));
      if (others.none()) return;
      wall = commonest(others);
      evidence = "as the given ends stand on " + sheet_.quoted(*floor);
    }
    if (!wall) fail_as_ambiguous(kinds);
    take(legend_.walls, only(*wall));
    legend_.inferred.push_back(fmt::format("walls are {}, {}", sheet_.quoted(*wall), evidence));
  }

  [[noreturn]] void fail_as_ambiguous(const SymbolSet& kinds) const {
    if (kinds.count() > 4) sheet_.source.fail_as_unknown("no symbol stands out as its walls");
    const Symbol first = commonest(kinds);
    if (kinds.count() == 1) {
      sheet_.source.fail(fmt::format(
          "is ambiguous: {0} could be wall or floor; name the walls with --wall, as in --wall {0}",
          sheet_.quoted(first)));
    }
    const auto [low, high] = std::minmax({first, commonest(kinds & ~only(first))});
    sheet_.source.fail(
        fmt::format("is ambiguous: either {0} or {1} could be the walls; say which with --wall {0} "
                    "or --wall {1}",
                    sheet_.quoted(low), sheet_.quoted(high)));
  }

  void take_floors() {
    SymbolSet floors = (with(Look::floor) | only('0')) & left_;
    const bool told = !options_.wall.empty();
    const bool binary = legend_.walls == only('0') && left_['1'];
    if (!told && left_[' '] && (binary || (legend_.walls == only('1') && left_['0']))) {
      fail_at(' ', " is an empty cell in a table of 0 and 1; fill it in");
    }
    if (options_.costs && left_[' '] && (legend_.walls & ~with(Look::number)).none()) {
      fail_at(' ', " is an empty cell in a table of costs; fill it in, with 0 for a wall");
    }
    // Where no symbol is a usual floor, the commonest is, unless it might be the wall instead.
    const Symbol rest = commonest(left_ & ~floors);
    const bool unusual = floors.none() && terrain_.none() && count(only(rest)) > 1 && !fenced_ &&
                         (walled_ || !with(Look::wall)[rest]);
    if (binary || unusual) floors.set(binary ? '1' : rest);
    legend_.plain = legend_.plain && !unusual && legend_.walls.any();
    const SymbolSet open = floors.any() ? floors : terrain_;
    if (!rooms_) legend_.floor = options_.costs ? '1' : open.any() ? commonest(open) : '.';
    left_ &= ~floors;

    for_each_in(left_, [&](Symbol symbol) {
      const bool doors = sheet_.census[symbol] == 2 && on_edge_[symbol] == 2;
      const bool lone = (sheet_.census[symbol] == 1 || doors) && !with(Look::wall)[symbol];
      legend_.strays[symbol] = lone;
      if (told || (lone && left_.count() <= 2 && legend_.walls.any() && !options_.costs)) return;
      if (left_.count() > 6) sheet_.source.fail_as_unknown("it has too many different symbols");
      if (options_.costs) fail_at(symbol, " is not a number; a cost must be one, or 0 for a wall");
      const std::string walls = rooms_ ? "|" : sheet_.symbols.names(legend_.walls);
      fail_at(
          symbol,
          fmt::format(
              " could be wall or floor; name all the walls, with --wall '{}' or --wall '{}'", walls,
              sheet_.symbols.names(legend_.walls | only(symbol) |
                                   (rooms_ ? only('|') : SymbolSet{}))));
    });
    const bool only_ends = left_.none() && total(sheet_.census, present_) <= 2;
    if (!told && legend_.walls.none() && floors.none() && terrain_.none() && !only_ends) {
      sheet_.source.fail_as_unknown("it has neither walls nor floors");
    }
    if (!told && legend_.strays.any()) {
      legend_.inferred.push_back(quote(sheet_.symbols.names(legend_.strays)) + " taken as open");
    }
  }

  Sheet& sheet_;
  const ReadOptions& options_;
  bool rooms_;
  SymbolSet present_;
  SymbolSet left_;
  std::array<SymbolSet, static_cast<std::size_t>(Look::other) + 1> looks_;
  /// Open symbols that need no more thought.
  SymbolSet terrain_;
  /// Whether the edge is made of the walls, or else of one other symbol.
  bool walled_ = false;
  bool fenced_ = false;
  Census on_edge_{};
  Legend legend_;
};

}  // namespace

SymbolSet given_walls(Sheet& sheet, const ReadOptions& options) {
  SymbolSet walls = sheet.symbols.named_by(options.wall, sheet.layout);
  for (const auto& [name, cost] : options.symbol_costs) {
    const SymbolSet named = sheet.symbols.named_by(name, sheet.layout);
    walls = cost == 0 ? walls | named : walls & ~named;
  }
  return walls;
}

Legend read_legend(Sheet& sheet, const ReadOptions& options, bool rooms) {
  return LegendReader{sheet, options, rooms}.read();
}

}  // namespace mazeway::text
