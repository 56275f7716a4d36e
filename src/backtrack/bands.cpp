#include "backtrack/bands.hpp"

#include <algorithm>

#include "backtrack/dead_ends.hpp"

namespace mazeway {

void Bands::reset(const Grid& grid, std::optional<Lattice> lattice, Cell start,
                  std::span<const Cell> goals) {
  lattice_ = lattice;
  const int spacing = lattice ? 2 : 1;
  turned_.begin_search(grid, spacing);
  cols_ = static_cast<std::size_t>((grid.cols() + spacing - 1) / spacing);
  stride_ = (cols_ + 3 * margin - 1) / margin * margin;
  const std::size_t plane = stride_ * (Grid::words_for((grid.rows() + spacing - 1) / spacing) + 2);
  const std::size_t words = lattice ? 3 * plane : plane;
  if (words != word_count_ || plane != plane_size()) {
    word_count_ = 0;
    goals_.clear();
    words_ = std::make_unique_for_overwrite<Word[]>(words);
    holds_goal_.assign(plane, 0);
    word_count_ = words;
  }

  set_goals(goals);
  const Spot first = spot(start);
  ends_ = goals_;
  ends_.insert(std::ranges::lower_bound(ends_, first), first);
  ready_from_ = first.word - first.word % stride_;
  ready_to_ = ready_from_ + stride_;
  fill_in(ready_from_);
  enter(first.word);
}

Spot Bands::spot(Cell cell) const {
  if (lattice_) cell = Lattice::number(cell);
  return {static_cast<std::size_t>(cell.row / word_bits + 1) * stride_ + margin +
              static_cast<std::size_t>(cell.col),
          bit(cell.row % word_bits)};
}

std::optional<Doors> Bands::doors() {
  if (!lattice_) return std::nullopt;
  return Doors{&words_[plane_size()], &words_[2 * plane_size()]};
}

void Bands::close_door(Cell room, Move side) {
  // Each door is kept by the room below it, or left of it.
  if (side == Move::down || side == Move::left) room = room + offset(side) * 2;
  if (room.col < 0) return;
  const Spot keeper = spot(room);
  (offset(side).col == 0 ? doors()->ups : doors()->rights)[keeper.word] &= ~keeper.cell;
}

void Bands::set_goals(std::span<const Cell> goals) {
  for (const Spot goal : goals_) holds_goal_[goal.word] = 0;
  goals_.clear();
  for (const Cell goal : goals) goals_.push_back(spot(goal));
  for (const Spot goal : goals_) holds_goal_[goal.word] = 1;
  std::ranges::sort(goals_);
}

Word Bands::goals_in(std::size_t word) const {
  Word cells = 0;
  for (auto goal = std::ranges::lower_bound(goals_, word, {}, &Spot::word);
       goal != goals_.end() && goal->word == word; ++goal) {
    cells |= goal->cell;
  }
  return cells;
}

void Bands::fill_in(std::size_t band_start) noexcept {
  const std::size_t first = band_start + margin;
  if (band_start == 0 || band_start + stride_ == plane_size()) {
    std::fill_n(&words_[first], cols_, 0);
    if (lattice_) std::fill_n(&doors()->ups[first], cols_, 0);
    return;
  }
  const int band = static_cast<int>(band_start / stride_) - 1;
  if (lattice_) {
    copy_rooms(band, first);
  } else {
    std::copy_n(turned_.band(band * word_bits), cols_, &words_[first]);
  }
  words_[first - 1] = words_[first + cols_] = 0;
  fill_dead_ends(fresh(), doors(), first, first + cols_, ends_);
}

void Bands::copy_rooms(int band, std::size_t first) noexcept {
  const auto [ups, rights] = *doors();
  const int first_row = lattice_->origin.row + 2 * word_bits * band;
  const Word* const rooms = turned_.band(first_row) + lattice_->origin.col;
  rights[first - 1] = 0;
  for (std::size_t col = 0; col < cols_; ++col) {
    words_[first + col] = rooms[2 * col];
    rights[first + col] = rooms[2 * col + 1];
  }
  const Word* const above = turned_.band(first_row - 1) + lattice_->origin.col;
  for (std::size_t col = 0; col < cols_; ++col) ups[first + col] = above[2 * col];
}

}  // namespace mazeway
