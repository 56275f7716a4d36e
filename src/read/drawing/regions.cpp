#include "read/drawing/regions.hpp"

namespace mazeway {
namespace {

/// Keeps the nearest pixel of the runs that it is shown.
struct Nearest {
  void consider(int row, int begin, int end) {
    const Cell cell{row, std::clamp(place.col, begin, end - 1)};
    const Cell away = cell - place;
    const std::int64_t squared =
        std::int64_t{away.row} * away.row + std::int64_t{away.col} * away.col;
    if (squared >= least) return;
    least = squared;
    best = cell;
  }

  Cell place;
  Cell best{-1, -1};
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
};

}  // namespace

Mask within(const Box& box, const Mask& mask) {
  return mask.window(box.first, box.rows(), box.cols())
      .window(box.first * -1, mask.rows(), mask.cols());
}

std::optional<Cell> nearest_to(Cell place, const Mask& mask) {
  Nearest nearest{place};
  for (int row = 0; row < mask.rows(); ++row) {
    for_each_run(mask.row(row), [&](int begin, int end) { nearest.consider(row, begin, end); });
  }
  return nearest.best.row >= 0 ? std::optional{nearest.best} : std::nullopt;
}

Regions::Regions(const Mask& mask, Joined joined) : rows_(mask.rows()), cols_(mask.cols()) {
  const int reach = joined == Joined::by_corners ? 1 : 0;
  row_starts_.push_back(0);
  for (int row = 0; row < rows_; ++row) {
    std::uint32_t above = row_starts_[std::max(row - 1, 0)];
    const std::uint32_t above_end = row_starts_[row];
    for_each_run(mask.row(row), [&](int begin, int end) {
      const auto run = static_cast<std::uint32_t>(runs_.size());
      runs_.push_back({begin, end, run});
      while (above < above_end && runs_[above].end + reach <= begin) ++above;
      for (std::uint32_t i = above; i < above_end && runs_[i].begin < end + reach; ++i)
        join(i, run);
    });
    row_starts_.push_back(static_cast<std::uint32_t>(runs_.size()));
  }
  number_regions();
}

void Regions::join(std::uint32_t a, std::uint32_t b) {
  const auto root_of = [&](std::uint32_t run) {
    while (runs_[run].region != run) run = runs_[run].region = runs_[runs_[run].region].region;
    return run;
  };
  a = root_of(a);
  b = root_of(b);
  runs_[std::max(a, b)].region = std::min(a, b);
}

void Regions::number_regions() {
  for (int row = 0; row < rows_; ++row) {
    for (std::uint32_t i = row_starts_[row]; i < row_starts_[row + 1]; ++i) {
      Span& run = runs_[i];
      if (run.region == i) {
        run.region = static_cast<std::uint32_t>(regions_.size());
        regions_.push_back({.box = {}, .top = {row, run.begin}});
      } else {
        run.region = runs_[run.region].region;
      }
      Region& region = regions_[run.region];
      region.box.include({{row, run.begin}, {row, run.end - 1}});
      region.area += run.end - run.begin;
      ++region.runs;
    }
  }
}

const Region* Regions::at(Cell cell) const {
  if (cell.row < 0 || cell.row >= rows_) return nullptr;
  const std::span runs = runs_of(cell.row);
  const auto run = std::ranges::upper_bound(runs, cell.col, {}, &Span::end);
  return run != runs.end() && run->begin <= cell.col ? &regions_[run->region] : nullptr;
}

Cell Regions::middle_of(const Region& region) const {
  Nearest nearest{region.box.middle()};
  for (int row = region.box.first.row; row <= region.box.last.row; ++row) {
    const std::span runs = runs_of(row);
    auto run = std::ranges::upper_bound(runs, region.box.first.col, {}, &Span::end);
    for (; run != runs.end() && run->begin <= region.box.last.col; ++run) {
      if (run->region == index_of(region)) nearest.consider(row, run->begin, run->end);
    }
  }
  return nearest.best;
}

std::array<Region, 2> Regions::two_greatest(std::int64_t Region::*measure) const {
  std::array<Region, 2> leading;
  for (const Region& region : regions_) {
    if (region.*measure > leading[1].*measure) leading[1] = region;
    if (leading[1].*measure > leading[0].*measure) std::swap(leading[0], leading[1]);
  }
  return leading;
}

Mask Regions::pixels_of(const std::vector<bool>& chosen) const {
  Mask mask{rows_, cols_};
  for (int row = 0; row < rows_; ++row) {
    for (const Span& run : runs_of(row)) {
      if (chosen[run.region]) mask.add(row, run.begin, run.end);
    }
  }
  return mask;
}

}  // namespace mazeway
