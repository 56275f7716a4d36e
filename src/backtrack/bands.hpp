#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <mazeway/grid.hpp>

#include "backtrack/lattice.hpp"
#include "backtrack/planes.hpp"
#include "backtrack/turned_grid.hpp"

namespace mazeway {

/// Owns the planes of one search: the cells that it may still enter, the doors, and the goals.
/// With a lattice its cells are the grid's rooms. Walls lie all round.
class Bands {
 public:
  /// Makes every open cell fresh again, and enters the start's band.
  void reset(const Grid& grid, std::optional<Lattice> lattice, Cell start,
             std::span<const Cell> goals);

  [[nodiscard]] Spot spot(Cell cell) const;

  /// Bands are filled in as the search nears them. This readies the ones around a word that it has
  /// just moved up or down into.
  void enter(std::size_t word) {
    if (word < ready_from_ + stride_) fill_in(ready_from_ -= stride_);
    if (word >= ready_to_ - stride_) fill_in((ready_to_ += stride_) - stride_);
  }

  [[nodiscard]] Word* fresh() { return words_.get(); }
  [[nodiscard]] std::optional<Doors> doors();
  /// From a word to the one below it.
  [[nodiscard]] std::size_t stride() const { return stride_; }

  /// Closes a door of a room that the search has entered.
  void close_door(Cell room, Move side);

  /// For each word, whether it holds any goal.
  [[nodiscard]] const std::uint8_t* holds_goal() const { return holds_goal_.data(); }
  [[nodiscard, gnu::cold]] Word goals_in(std::size_t word) const;
  void set_goals(std::span<const Cell> goals);

 private:
  static constexpr std::size_t margin = 4;

  [[nodiscard]] std::size_t plane_size() const { return holds_goal_.size(); }
  [[gnu::cold]] void fill_in(std::size_t band_start) noexcept;
  void copy_rooms(int band, std::size_t first) noexcept;

  TurnedGrid turned_;
  std::optional<Lattice> lattice_;
  std::size_t cols_ = 0;
  std::size_t stride_ = 0;
  std::size_t ready_from_ = 0;
  std::size_t ready_to_ = 0;
  std::size_t word_count_ = 0;
  std::unique_ptr<Word[]> words_;
  std::vector<std::uint8_t> holds_goal_;
  /// Sorted. The goals, and the goals with the start.
  std::vector<Spot> goals_;
  std::vector<Spot> ends_;
};

}  // namespace mazeway
