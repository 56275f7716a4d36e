#include <mazeway/path.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numbers>
#include <utility>

#include <mazeway/error.hpp>

#include "grid/bits.hpp"

namespace mazeway {
namespace {

struct Totals {
  Cell shift;
  std::size_t steps = 0;
  std::size_t diagonal_steps = 0;
  std::int16_t shortest_run = 1;
};

/// Written in 16-bit numbers, without branches or tables, so that it compiles to vector code.
MAZEWAY_DISPATCH Totals add_up(std::span<const Run> runs) {
  // So many runs cannot overflow an int.
  constexpr std::size_t batch = 1U << 17U;
  Totals totals;
  for (; !runs.empty(); runs = runs.subspan(std::min(batch, runs.size()))) {
    Cell shift;
    int steps = 0;
    int diagonal_steps = 0;
    std::int16_t shortest_run = totals.shortest_run;
    for (const Run& run : runs.first(std::min(batch, runs.size()))) {
      const auto length = static_cast<std::int16_t>(run.length());
      const auto move = static_cast<std::int16_t>(std::bit_cast<std::uint16_t>(run) % 8);
      const auto diagonal = static_cast<std::int16_t>(move >> 2);
      const auto odd = static_cast<std::int16_t>(move & 1);
      // Moves 0, 1, 4 and 5 lead up or right, if at all; the others are their opposites.
      const auto forwards = static_cast<std::int16_t>((move & 2) == 0 ? length : -length);
      shift.row += forwards * static_cast<std::int16_t>(odd + (odd & diagonal) - 1);
      shift.col += forwards * static_cast<std::int16_t>(odd | diagonal);
      shortest_run = std::min(shortest_run, length);
      steps += length;
      diagonal_steps += length * diagonal;
    }
    totals.shortest_run = shortest_run;
    totals.shift = totals.shift + shift;
    totals.steps += static_cast<std::size_t>(steps);
    totals.diagonal_steps += static_cast<std::size_t>(diagonal_steps);
  }
  return totals;
}

/// Four cells, as row and column in turn.
using Quad = int __attribute__((vector_size(4 * sizeof(Cell))));

/// The first eight cells of each move, counted from the cell that it leaves.
alignas(sizeof(Quad)) constexpr auto first_cells = [] {
  std::array<std::array<Cell, 8>, 8> table{};
  for (std::size_t move = 0; move < table.size(); ++move) {
    for (std::size_t i = 0; i < 8; ++i) {
      table[move][i] = offset(static_cast<Move>(move)) * static_cast<int>(i + 1);
    }
  }
  return table;
}();

/// Writes the cells that follow `here`. A run is written in whole eights, and the next one covers
/// the excess: a short run then costs no branch that depends on its length.
MAZEWAY_DISPATCH void write_cells(Cell here, std::span<const Run> runs, std::span<Cell> out) {
  using Pairs = std::int64_t __attribute__((vector_size(sizeof(Quad))));
  const auto four_times = [](Quad& quad, const Cell& cell) {
    quad = reinterpret_cast<Quad>(Pairs{} + std::bit_cast<std::int64_t>(cell));
  };
  Cell* next = out.data();
  Quad base;
  four_times(base, here);
  // No run is empty, so the last seven cover any excess.
  const std::size_t exact = std::min<std::size_t>(runs.size(), 7);
  auto run = runs.begin();
  for (; run != runs.end() - exact; ++run) {
    const auto& cells = first_cells[static_cast<std::size_t>(run->move())];
    const auto write = [&](std::size_t count) {
      for (const std::size_t half : {0, 4}) {
        Quad quad;
        std::memcpy(&quad, &cells[half], sizeof quad);
        quad += base;
        std::memcpy(static_cast<void*>(next + half), &quad, sizeof quad);
      }
      Quad last;
      four_times(last, cells[count - 1]);
      base += last;
      next += count;
    };
    auto left = static_cast<std::size_t>(run->length());
    for (; left > 8; left -= 8) write(8);
    write(left);
  }
  for (here = {base[0], base[1]}; run != runs.end(); ++run) {
    const Cell step = offset(run->move());
    for (int i = 0; i < run->length(); ++i) *next++ = here = here + step;
  }
}

}  // namespace

Path::Path(Cell start, std::vector<Run> runs) : start_(start), runs_(std::move(runs)) {
  const Totals totals = add_up(runs_);
  if (totals.shortest_run == 0) throw Error("a path's runs must each have a length of at least 1");
  goal_ = start + totals.shift;
  steps_ = totals.steps;
  diagonal_steps_ = totals.diagonal_steps;
}

void Path::extend(Move move, int count) {
  if (count < 0) throw Error("a path cannot be extended by a negative count");
  goal_ = goal_ + offset(move) * count;
  steps_ += static_cast<std::size_t>(count);
  if (is_diagonal(move)) diagonal_steps_ += static_cast<std::size_t>(count);
  cost_.reset();
  if (!runs_.empty() && runs_.back().move() == move) {
    count += runs_.back().length();
    runs_.pop_back();
  }
  for (; count > 0; count -= Run::max_length) {
    runs_.emplace_back(move, std::min(count, Run::max_length));
  }
}

double Path::length() const {
  return static_cast<double>(steps_ - diagonal_steps_) +
         static_cast<double>(diagonal_steps_) * std::numbers::sqrt2;
}

void Path::copy_to(std::span<Cell> out) const {
  if (out.size() < size()) throw Error("the space given is too small for the path's cells");
  out[0] = start_;
  write_cells(start_, runs_, out.subspan(1, steps_));
}

std::vector<Cell> Path::cells() const {
  std::vector<Cell> all(size());
  copy_to(all);
  return all;
}

bool operator==(const Path& a, const Path& b) {
  return a.steps_ == b.steps_ && std::equal(a.begin(), a.end(), b.begin());
}

}  // namespace mazeway
