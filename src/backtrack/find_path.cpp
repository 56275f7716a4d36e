#include <mazeway/find_path.hpp>

#include <mazeway/explorer.hpp>

namespace mazeway {

std::optional<Path> find_path(const Grid& grid, Cell start, std::span<const Cell> goals) {
  return Explorer{grid, start, goals, {.skip_dead_ends = true}}.run();
}

std::optional<Path> find_path(const Grid& grid, Cell start, Cell goal) {
  return find_path(grid, start, std::span{&goal, 1});
}

struct Backtracker::Scratch {
  const Grid* grid;
};

Backtracker::Backtracker(const Grid& grid) : scratch_(std::make_unique<Scratch>(Scratch{&grid})) {}
Backtracker::Backtracker(Backtracker&& other) noexcept = default;
Backtracker& Backtracker::operator=(Backtracker&& other) noexcept = default;
Backtracker::~Backtracker() = default;

std::optional<Path> Backtracker::find_path(Cell start, std::span<const Cell> goals) {
  return mazeway::find_path(*scratch_->grid, start, goals);
}

}  // namespace mazeway
