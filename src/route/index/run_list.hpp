#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include <mazeway/cell.hpp>
#include <mazeway/path.hpp>
#include <mazeway/rules.hpp>

#include "route/direct.hpp"

namespace mazeway::indexing {

/// A path being pieced together. It keeps its memory when cleared.
class RunList {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::span<const Run> runs() const { return {store_.data(), size_}; }
  void clear() { size_ = 0; }

  void add(Stretch stretch) {
    for (; stretch.count > Run::max_length; stretch.count -= Run::max_length) {
      *extend(1) = {stretch.move, Run::max_length};
    }
    *extend(1) = {stretch.move, stretch.count};
    size_ -= std::size_t{stretch.count == 0};
  }

  void add_direct(Moves moves, Cell from, Cell to) {
    for (const Stretch stretch : direct_way(moves, from, to)) add(stretch);
  }

  void add(std::span<const Run> runs) {
    std::copy_n(runs.data(), runs.size(), extend(runs.size()));
  }

  /// `add`, but the first run lengthens the list's last if it can. Neither may be empty.
  void join(std::span<const Run> runs) {
    Run& last = store_[size_ - 1];
    const int length = last.length() + runs.front().length();
    const bool merges = last.move() == runs.front().move() && length <= Run::max_length;
    if (merges) last = {last.move(), length};
    add(runs.subspan(std::size_t{merges}));
  }

  /// Adds the way from the far end of `runs` back to their beginning.
  void add_reversed(std::span<const Run> runs) {
    std::transform(runs.rbegin(), runs.rend(), extend(runs.size()),
                   [](Run run) { return run.reversed(); });
  }

  /// Takes back the last `steps` moves.
  void retreat(std::size_t steps) {
    while (steps > 0) {
      const Run last = store_[--size_];
      const auto taken = std::min(steps, static_cast<std::size_t>(last.length()));
      add({last.move(), last.length() - static_cast<int>(taken)});
      steps -= taken;
    }
  }

  /// Until so many more runs have been added, those in the list stay where they are.
  void reserve_more(std::size_t count) {
    if (size_ + count > store_.size()) [[unlikely]]
      grow(size_ + count);
  }

  void shrink_to_fit() {
    store_.resize(size_);
    store_.shrink_to_fit();
  }

 private:
  [[gnu::noinline]] void grow(std::size_t needed) { store_.resize(2 * needed); }

  Run* extend(std::size_t count) {
    reserve_more(count);
    return store_.data() + std::exchange(size_, size_ + count);
  }

  std::vector<Run> store_;
  std::size_t size_ = 0;
};

}  // namespace mazeway::indexing
