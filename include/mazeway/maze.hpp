#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <mazeway/cell.hpp>
#include <mazeway/costs.hpp>
#include <mazeway/error.hpp>
#include <mazeway/frame.hpp>
#include <mazeway/grid.hpp>

namespace mazeway {

struct Picture;
struct Spelling;

/// A grid, its ends, and what is needed to answer in the terms of the file that it came from.
class Maze {
 public:
  enum class Kind : std::uint8_t {
    cells,      ///< a symbol or a value for each cell
    rooms,      ///< rooms with thin walls between them; see `Frame::stride`
    pixels,     ///< a picture, searched pixel by pixel
    drawing,    ///< a picture with wide corridors, solved along their centre lines
    game_map,   ///< Moving AI
    robot_map,  ///< ROS
  };

  /// A maze with no ends yet. For `Kind::rooms` both of the grid's sides must be odd.
  explicit Maze(Grid cells, Kind read_as = Kind::cells);

  Grid grid;
  Kind kind;
  Frame frame;
  std::optional<Costs> costs;

  /// What messages call it.
  std::string name;
  /// The files that it was read from, which `save` refuses to overwrite.
  std::vector<std::filesystem::path> files;
  /// What the reader worked out for itself, as short phrases such as "walls are '#'".
  std::vector<std::string> inferred;
  /// The original, if any, so that an answer can be written over it.
  std::shared_ptr<const Picture> picture;
  std::shared_ptr<const Spelling> spelling;

  /// These three throw, saying why, where the file did not settle that end and nobody has set it.
  [[nodiscard]] Cell start() const;
  [[nodiscard]] std::span<const Cell> goals() const;
  /// Also throws if there are several goals.
  [[nodiscard]] Cell goal() const;

  [[nodiscard]] bool has_start() const { return start_.has_value(); }
  [[nodiscard]] bool has_goals() const { return !goals_.empty(); }

  void set_start(Cell cell) { start_ = cell; }
  void set_goals(std::vector<Cell> cells) { goals_ = std::move(cells); }

  /// Leaves an end unsettled, with the error that asking for it will throw. A maze whose ends are
  /// unclear still loads, because many uses bring their own.
  void doubt_start(const Error& why);
  void doubt_goals(const Error& why);

  /// The cell at `at`. Throws, calling it by its `role`, if it is outside the maze.
  [[nodiscard]] Cell locate(Position at, std::string_view role) const;
  /// Throws, in the user's positions, if `cell` is outside or on a wall.
  void check_end(Cell cell, std::string_view role) const;

 private:
  std::optional<Cell> start_;
  std::vector<Cell> goals_;
  std::optional<Error> start_doubt_;
  std::optional<Error> goal_doubt_;
};

}  // namespace mazeway
