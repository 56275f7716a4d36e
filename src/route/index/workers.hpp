#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace mazeway::indexing {

/// What a stage of the build may spend. Work is counted, not timed, so that the index is the same
/// on every machine and with any number of threads. A unit is about a nanosecond of one core.
struct Allowance {
  std::size_t bytes;
  std::uint64_t work;
};

/// A `Worker` for each thread of the current arena, made when that thread first needs one.
template <typename Worker>
class Workers {
 public:
  explicit Workers(std::function<Worker()> make)
      : make_(std::move(make)),
        slots_(static_cast<std::size_t>(tbb::this_task_arena::max_concurrency())) {}

  /// Calls `job(worker, i)` for each `i` below `count`, in parallel. A job returns its work.
  template <typename Job>
  void run(std::size_t count, Job job) {
    tbb::parallel_for(tbb::blocked_range<std::size_t>{0, count}, [&](const auto& range) {
      const auto thread = static_cast<std::size_t>(tbb::this_task_arena::current_thread_index());
      std::optional<Worker>& worker = slots_[thread].worker;
      if (!worker) worker.emplace(make_());
      std::uint64_t work = 0;
      for (std::size_t i = range.begin(); i != range.end(); ++i) work += job(*worker, i);
      work_ += work;
    });
  }

  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  /// No two workers share a cache line.
  struct alignas(128) Slot {
    std::optional<Worker> worker;
  };

  std::function<Worker()> make_;
  std::vector<Slot> slots_;
  std::atomic<std::uint64_t> work_ = 0;
};

}  // namespace mazeway::indexing
