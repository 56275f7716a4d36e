// No one threshold suits every drawing: a faint line may be a wall or the ruling of the paper, and
// a narrow opening a door or a slip of the pen. So the picture is read several ways, strictest
// first, and the first reading with a way from start to goal stands. Its path crosses no more than
// it must.

#include "read/drawing/drawing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "maze/thinning.hpp"
#include "read/drawing/reading.hpp"

namespace mazeway {
namespace {

/// Thresholds, as shares of the darkness of the strong lines.
constexpr double strict = 0.14;
constexpr double usual = 0.27;
constexpr std::array<double, 2> lenient{0.4, 0.54};

/// Only to ask whether blur may have shut a corridor.
constexpr double loosest = 0.72;

bool is_speck(const Region& piece, const Regions& pieces, const Mask& strong, Scale scale) {
  return 2 * piece.box.longest() < scale.corridor && !strong.has(pieces.middle_of(piece));
}

/// Drops faint specks, and whatever is printed on or round a mark.
Mask walls_at(double threshold, const Ink& ink, const Subject& subject) {
  const Regions pieces{ink.darker_than(threshold) - subject.marks.pixels,
                       Regions::Joined::by_corners};
  const Mask strong = ink.darker_than(0.5);
  const int corridor = subject.scale.corridor;
  return pieces.where([&](const Region& piece) {
    const auto is_on = [&](const Mark& mark) {
      const int rim = std::min(mark.box.longest() / 3 + 2, corridor / 3);
      return mark.box.longest() <= 2 * corridor && mark.box.grown(rim).holds(piece.box);
    };
    return !is_speck(piece, pieces, strong, subject.scale) &&
           std::ranges::none_of(subject.marks.ends, is_on);
  });
}

/// Bridges the cracks where lines fail to meet: those much narrower than a corridor, and not much
/// wider than the lines.
Mask sealed(const Mask& walls, Scale scale) {
  const int radius = std::min(scale.corridor / 6, 2 * scale.wall);
  if (radius == 0) return walls;
  return ~regrown(~walls.grown(radius), ~walls, 3 * radius + 2);
}

/// Whether a large picture is all grain, with little bare paper. Reading it would take long.
bool is_noise(const Ink& ink) {
  const Mask dark = ink.darker_than(strict);
  const std::int64_t size = std::int64_t{dark.rows()} * dark.cols();
  return size > 1 << 20 && 3 * dark.count() > 2 * size &&
         measure(ink.darker_than(lenient.front())).corridor <= 2;
}

/// A first look, to which the readings are held.
struct Survey {
  Mask walls;
  Scale scale;
  std::optional<Outline> outline;
};

Survey survey_at(double threshold, const Ink& ink) {
  Survey survey{ink.darker_than(threshold), {}, {}};
  // Captions and specks would spoil the measure, and sealing would run them together.
  const Regions pieces{survey.walls, Regions::Joined::by_corners};
  int longest = 0;
  for (const Region& piece : pieces.all()) longest = std::max(longest, piece.box.longest());
  const Mask lines =
      pieces.where([&](const Region& piece) { return 8 * piece.box.longest() >= longest; });
  survey.scale = measure(lines);
  survey.walls = pieces.where(
      [&](const Region& piece) { return 2 * piece.box.longest() >= survey.scale.corridor; });
  survey.outline = find_outline(survey.walls, sealed(survey.walls, survey.scale), survey.scale);
  if (survey.outline && survey.outline->gaps.size() > 2) survey.outline.reset();
  if (survey.outline) survey.scale = measure(lines & survey.outline->inside);
  return survey;
}

/// Goes by all the lines if they make a clean maze, and else by the strong ones.
Survey survey(const Ink& ink) {
  Survey all = survey_at(strict, ink);
  if (all.outline && all.outline->is_clean()) return all;
  Survey strong = survey_at(lenient.front(), ink);
  const bool lost_the_maze = !strong.outline && strong.scale.corridor > 4 * all.scale.corridor;
  return std::move(lost_the_maze ? all : strong);
}

/// Whether a wall reaches each side, so that there is no margin.
bool fills_picture(const Grid& grid) {
  const auto has_wall = [&](Cell first, Cell step) {
    while (grid.is_open(first)) first = first + step;
    return grid.contains(first);
  };
  const Cell last{grid.rows() - 1, grid.cols() - 1};
  return has_wall({0, 0}, {0, 1}) && has_wall({0, 0}, {1, 0}) && has_wall(last, {0, -1}) &&
         has_wall(last, {-1, 0});
}

/// Light walls taken for corridors are either very thin, or have an outer wall that the dark lacks.
bool looks_inverted(const Mask& walls, const Reading& reading, Scale scale) {
  if (reading.enclosed > 0 && scale.wall > 3 * scale.corridor) return true;
  if (!reading.loose || (reading.enclosed == 0 && fills_picture((~walls).to_grid()))) return false;
  const Scale inverse = measure(~walls);
  const std::optional<Outline> outline = find_outline(~walls, inverse);
  return outline && outline->gaps.size() <= 2 && !outline->framed &&
         2 * outline->inside.count() > outline->box.area() &&
         4 * (walls & outline->inside).count() > outline->box.area();
}

/// Withdraws the ends that the picture seemed to show.
Maze doubted(Maze maze, const Subject& subject, const std::string& cause) {
  const Error doubt({subject.name}, cause);
  maze.inferred.clear();
  maze.doubt_start(doubt);
  maze.doubt_goals(doubt);
  return maze;
}

class Search {
 public:
  Search(const Ink& ink, const Subject& subject, std::int64_t enclosed)
      : ink_(ink), subject_(subject), enclosed_(enclosed) {}

  Reading run() {
    const Mask strictest = walls_at(strict, ink_, subject_);
    if (auto reading = try_sealed(strictest)) return std::move(*reading);
    const Mask walls = walls_at(usual, ink_, subject_);
    if (walls != strictest) {
      if (auto reading = try_sealed(walls)) return std::move(*reading);
      if (may_join(strictest, subject_)) {
        if (Reading reading = read_walls(strictest, strictest, subject_); stands(reading))
          return reading;
      }
    }
    Reading plain = read_walls(walls, walls, subject_);
    return stands(plain) ? std::move(plain) : relent(std::move(plain), walls);
  }

 private:
  /// Dirt can spoil the outer wall, or add to it, and so let a path round the outside.
  [[nodiscard]] bool keeps_outline(const Reading& reading) const {
    return enclosed_ == 0 || (reading.enclosed > 0 && 10 * reading.enclosed <= 11 * enclosed_);
  }

  [[nodiscard]] bool stands(const Reading& reading) const {
    const bool by_gaps = subject_.marks.ends.size() < 2 && !subject_.options.from;
    return reading.joined && keeps_outline(reading) && (!by_gaps || reading.reached >= 0.3);
  }

  [[nodiscard]] std::optional<Reading> try_sealed(const Mask& walls) const {
    if (!may_join(walls, subject_)) return std::nullopt;
    const Mask mended = subject_.options.pixels ? walls : sealed(walls, subject_.scale);
    Reading reading = read_walls(walls, mended, subject_);
    return stands(reading) ? std::optional{std::move(reading)} : std::nullopt;
  }

  /// Lets fainter lines go, where the maze is still in fragments.
  [[nodiscard]] Reading relent(Reading best, Mask before) const {
    const int blur =
        measure(ink_.darker_than(strict)).wall - measure(ink_.darker_than(lenient.back())).wall;
    const bool sharp = subject_.scale.corridor > 3 * (blur + 1);
    for (const double threshold : lenient) {
      const bool settled = best.reached >= 0.8 && sharp;
      if (settled && !best.has_ends && best.enclosed > 0) break;
      Mask walls = walls_at(threshold, ink_, subject_);
      if (walls == before) continue;
      std::optional<Reading> mended = try_sealed(walls);
      if (mended && settled && best.has_ends) {
        throw Error(
            "only a faint line blocks the way, and it may or may not be a wall; darken it or erase "
            "it");
      }
      if (mended) return std::move(*mended);
      if (settled && best.has_ends) continue;
      Reading reading = read_walls(walls, walls, subject_);
      if (stands(reading)) return reading;
      if (!reading.joined && keeps_outline(reading) && reading.reached > best.reached + 0.2) {
        best = std::move(reading);
      }
      before = std::move(walls);
    }
    best.blurred_shut = !sharp && blur > 0 && may_join(walls_at(loosest, ink_, subject_), subject_);
    return best;
  }

  const Ink& ink_;
  const Subject& subject_;
  std::int64_t enclosed_;
};

/// A refusal is better than a wrong line or a false "no path".
Maze vetted(Reading reading, const Mask& walls, const Subject& subject) {
  const std::string give = "give the ends with --from ROW,COL and --to ROW,COL";
  const bool by_gaps = subject.marks.ends.empty() && reading.joined && reading.enclosed > 0;
  if (!by_gaps && looks_inverted(walls, reading, subject.scale)) {
    return doubted(std::move(reading.maze), subject,
                   subject.options.invert
                       ? "the walls seem to be the dark parts; leave out --invert, or else " + give
                       : "the walls seem to be the light parts; use --invert, or else " + give);
  }
  if (!reading.has_ends) return std::move(reading.maze);
  if (!reading.joined && (reading.shut_in || subject.marks.unexplained)) {
    return doubted(std::move(reading.maze), subject,
                   "its marks cannot be told from its walls; remove them, and " + give);
  }
  if (reading.blurred_shut ||
      reading.reached < (subject.marks.ends.size() == 2 && reading.joined ? 0 : 0.3)) {
    return doubted(std::move(reading.maze), subject,
                   "the walls cannot be made out; use a cleaner or larger picture, or " + give);
  }
  return std::move(reading.maze);
}

/// Even a scatter of single walls pinches this many cells, where a drawing pinches next to none.
bool has_cell_a_pixel(const Grid& open) { return pinched_share(open) > 0.04; }

}  // namespace

Maze read_drawing(const Picture& picture, const ReadOptions& options, const std::string& name) {
  const Ink ink{picture, options.invert};
  if (is_noise(ink)) {
    throw Error("shows no lines on paper, and so no maze; if its greys are terrain, use --costs");
  }
  const auto [dark, scale, outline] = survey(ink);
  const Subject subject{options, name, scale, find_marks(ink, dark, outline, scale)};
  Reading reading = Search{ink, subject, outline ? outline->inside.count() : 0}.run();
  Maze maze = vetted(std::move(reading), dark - subject.marks.pixels, subject);
  if (options.pixels || pinched_share(maze.grid) > 0.3) maze.kind = Maze::Kind::pixels;
  return maze;
}

bool is_bare_grid(const Grid& open) { return has_cell_a_pixel(open) && fills_picture(open); }

Maze read_drawing(const Grid& open, const ReadOptions& options, const std::string& name) {
  const bool cell_a_pixel = has_cell_a_pixel(open);
  const Mask walls = ~Mask{open};
  const Subject subject{options, name, measure(walls), {}};
  Reading reading = read_walls(walls, walls, subject);
  // A map that shows no ends is taken as it is, since its narrow places may be meant.
  if (!options.pixels && !cell_a_pixel && reading.has_own_ends) {
    if (const Mask mended = sealed(walls, subject.scale); mended != walls) {
      if (Reading other = read_walls(walls, mended, subject); other.joined && other.enclosed > 0) {
        reading = std::move(other);
      }
    }
  }
  const bool open_map = reading.enclosed == 0 && (~walls.grown(subject.scale.corridor)).count() > 0;
  Maze maze = vetted(std::move(reading), walls, subject);
  if (options.pixels || cell_a_pixel || open_map) maze.kind = Maze::Kind::pixels;
  return maze;
}

}  // namespace mazeway
