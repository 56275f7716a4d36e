// No one threshold suits every drawing: a faint line may be a wall or the ruling of the paper, and
// a narrow opening a door or a slip of the pen. So the picture is read several ways, strictest
// first, and the first reading with a way from start to goal stands. Its path crosses no more than
// it must.

#include "read/drawing/drawing.hpp"

#include <algorithm>
#include <utility>

#include "read/drawing/doubts.hpp"
#include "read/drawing/survey.hpp"

namespace mazeway {
namespace {

/// The share of pinched cells above which a picture in many shades has a pixel a cell.
constexpr double mostly_pinched = 0.3;

/// Drops faint specks, and whatever is printed on or round a mark.
Mask walls_at(double share, const Ink& ink, const Subject& subject) {
  const Regions pieces{ink.darker_than(share) - subject.marks.pixels, Regions::Joined::by_corners};
  const Mask strong = ink.darker_than(threshold::halfway);
  const int corridor = subject.scale.corridor;
  return pieces.where([&](const Region& piece) {
    const auto is_on = [&](const Mark& mark) {
      const int rim = std::min(mark.box.longest() / 3 + 2, corridor / 3);
      return mark.box.longest() <= 2 * corridor && mark.box.grown(rim).holds(piece.box);
    };
    const bool speck = 2 * piece.box.longest() < corridor && !strong.has(pieces.middle_of(piece));
    return !speck && std::ranges::none_of(subject.marks.ends, is_on);
  });
}

class Search {
 public:
  Search(const Ink& ink, const Subject& subject, std::int64_t enclosed)
      : ink_(ink), subject_(subject), enclosed_(enclosed) {}

  Reading run() {
    // With a pixel a cell, each is wall or floor, and anything in between is compression.
    if (subject_.scale.corridor <= 3) {
      const Mask dark = ink_.darker_than(threshold::halfway) - subject_.marks.pixels;
      const bool cell_a_pixel = pinched_share((~dark).to_grid()) > mostly_pinched;
      if (auto reading = cell_a_pixel ? try_as_drawn(dark) : std::nullopt)
        return std::move(*reading);
    }
    const Mask strictest = walls_at(threshold::strict, ink_, subject_);
    if (auto reading = try_sealed(strictest)) return std::move(*reading);
    const Mask walls = walls_at(threshold::usual, ink_, subject_);
    if (walls != strictest) {
      if (auto reading = try_sealed(walls)) return std::move(*reading);
      if (auto reading = try_as_drawn(strictest)) return std::move(*reading);
    }
    Reading plain = read_walls(walls, walls, subject_);
    return stands(plain) ? std::move(plain) : relent(std::move(plain), walls);
  }

 private:
  /// Dirt can spoil the outer wall, or add to it, and so let a path round the outside. And a
  /// threshold that leaves corridors twice as wide has lost walls.
  [[nodiscard]] bool agrees_with_survey(const Reading& reading) const {
    return reading.corridor <= 2 * subject_.scale.corridor + 2 &&
           (enclosed_ == 0 || (reading.enclosed > 0 && 10 * reading.enclosed <= 11 * enclosed_));
  }

  [[nodiscard]] bool stands(const Reading& reading) const {
    const bool by_gaps = subject_.marks.ends.size() < 2 && !subject_.options.from;
    return reading.joined && agrees_with_survey(reading) && (!by_gaps || reading.reached >= 0.3);
  }

  [[nodiscard]] std::optional<Reading> if_it_stands(Reading reading) const {
    return stands(reading) ? std::optional{std::move(reading)} : std::nullopt;
  }

  [[nodiscard]] std::optional<Reading> try_sealed(const Mask& walls) const {
    if (!may_join(walls, subject_)) return std::nullopt;
    const Mask mended = subject_.options.pixels ? walls : sealed(walls, subject_.scale);
    return if_it_stands(read_walls(walls, mended, subject_));
  }

  [[nodiscard]] std::optional<Reading> try_as_drawn(const Mask& walls) const {
    if (!may_join(walls, subject_)) return std::nullopt;
    return if_it_stands(read_walls(walls, walls, subject_));
  }

  /// Lets fainter lines go, where the maze is still in fragments.
  [[nodiscard]] Reading relent(Reading best, Mask before) const {
    const int blur = measure(ink_.darker_than(threshold::strict)).wall -
                     measure(ink_.darker_than(threshold::halfway)).wall;
    const bool sharp = subject_.scale.corridor > 3 * (blur + 1);
    for (const double share : {threshold::lenient, threshold::halfway}) {
      const bool settled = best.reached >= 0.8 && sharp;
      if (settled && !best.has_ends && best.enclosed > 0) break;
      Mask walls = walls_at(share, ink_, subject_);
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
      if (!reading.joined && agrees_with_survey(reading) && reading.reached > best.reached + 0.2) {
        best = std::move(reading);
      }
      before = std::move(walls);
    }
    best.blurred =
        sharp ? best.has_ends && !best.joined && is_scribbled_on(before)
              : blur > 0 && may_join(walls_at(threshold::loosest, ink_, subject_), subject_);
    return best;
  }

  /// Whether only strokes much thinner than the walls, such as handwriting, block the way. In a
  /// picture of two tones every stroke is meant.
  [[nodiscard]] bool is_scribbled_on(const Mask& walls) const {
    const int radius = subject_.scale.wall / 4;
    return radius > 1 &&
           ink_.darker_than(threshold::strict) != ink_.darker_than(threshold::loosest) &&
           try_as_drawn(walls.shrunk(radius).grown(radius));
  }

  const Ink& ink_;
  const Subject& subject_;
  std::int64_t enclosed_;
};

/// Even a scatter of single walls pinches this many cells, where a drawing pinches next to none.
bool has_cell_a_pixel(const Grid& open) { return pinched_share(open) > 0.04; }

}  // namespace

Drawing read_drawing(const Picture& picture, const ReadOptions& options, const std::string& name) {
  const Ink ink{picture, options.invert};
  if (is_noise(ink)) {
    throw Error("shows no lines on paper, and so no maze; if its greys are terrain, use --costs");
  }
  const auto [dark, page, scale, outline] =
      survey(ink, any_given_end(options, picture.rows, picture.cols));
  const Subject subject{options, name, page, scale, find_marks(ink, dark, outline, scale)};
  Reading reading = Search{ink, subject, outline ? outline->inside.count() : 0}.run();
  reading.blurred |= is_icon(ink, subject.marks);
  reading.loose |= outline && outline->framed;
  vet(reading, dark - subject.marks.pixels, subject);
  if (options.pixels || pinched_share(reading.maze.grid) > mostly_pinched) {
    reading.maze.kind = Maze::Kind::pixels;
  }
  return {std::move(reading.maze), std::move(reading.outside)};
}

bool is_bare_grid(const Grid& open) { return has_cell_a_pixel(open) && fills_picture(open); }

Drawing read_drawing(const Grid& open, const ReadOptions& options, const std::string& name) {
  const Mask walls = ~Mask{open};
  const Subject subject{
      options, name, {{0, 0}, {open.rows() - 1, open.cols() - 1}}, measure(walls), {}};
  Reading reading = read_walls(walls, walls, subject);
  const bool cell_a_pixel = has_cell_a_pixel(reading.maze.grid);
  // A map that shows no ends keeps its narrow places, which may be meant.
  if (!options.pixels && !cell_a_pixel &&
      (reading.has_own_ends || (reading.enclosed > 0 && !reading.has_ends))) {
    if (const Mask mended = sealed(walls, subject.scale); mended != walls) {
      Reading other = read_walls(walls, mended, subject);
      if (other.joined && other.has_own_ends) reading = std::move(other);
    }
  }
  // With neither ends nor a margin, the open ground along the edge is part of the map.
  if (!reading.has_own_ends && fills_picture(open)) reading.maze.grid = open;
  const bool open_map = reading.enclosed == 0 && (~walls.grown(subject.scale.corridor)).count() > 0;
  vet(reading, walls, subject);
  if (options.pixels || cell_a_pixel || open_map) reading.maze.kind = Maze::Kind::pixels;
  return {std::move(reading.maze), std::move(reading.outside)};
}

}  // namespace mazeway
