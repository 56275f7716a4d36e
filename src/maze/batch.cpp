#include "maze/batch.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <tbb/enumerable_thread_specific.h>
#include <tbb/info.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include "maze/stopwatch.hpp"

namespace mazeway {
namespace {

using Queries = std::span<const Query>;
using Answers = std::vector<Answer>;

/// Enough that handing a chunk over costs little, yet few enough to keep the threads level.
std::size_t chunk_size(std::size_t queries, std::size_t threads) {
  return std::clamp<std::size_t>(queries / (128 * threads), 1, 64);
}

}  // namespace

int thread_count(const BatchOptions& options) {
  const int cores = tbb::info::default_concurrency();
  return options.threads > 0 ? std::min(options.threads, cores) : cores;
}

BatchSeconds answer_all(Queries queries, const std::function<Searcher()>& make_searcher,
                        const Deliver& deliver, const BatchOptions& options) {
  const Stopwatch total;
  const auto threads = static_cast<std::size_t>(thread_count(options));
  const std::size_t size = chunk_size(queries.size(), threads);
  tbb::enumerable_thread_specific<Searcher> searchers{make_searcher};
  Queries waiting = queries;
  std::size_t delivered = 0;
  BatchSeconds seconds;

  const auto take = [&](tbb::flow_control& flow) {
    if (waiting.empty()) flow.stop();
    const Queries chunk = waiting.first(std::min(size, waiting.size()));
    waiting = waiting.subspan(chunk.size());
    return chunk;
  };
  const auto search = [&](Queries chunk) {
    const Searcher& searcher = searchers.local();
    Answers answers;
    answers.reserve(chunk.size());
    for (const Query query : chunk) answers.push_back(searcher(query));
    return answers;
  };
  const auto hand_over = [&](Answers answers) {
    const Stopwatch watch;
    for (Answer& answer : answers) deliver(std::move(answer));
    delivered += answers.size();
    if (options.progress) {
      options.progress("searching",
                       static_cast<double>(delivered) / static_cast<double>(queries.size()));
    }
    seconds.deliver += watch.seconds();
  };
  tbb::task_arena{static_cast<int>(threads)}.execute([&] {
    tbb::parallel_pipeline(
        8 * threads,
        tbb::make_filter<void, Queries>(tbb::filter_mode::serial_in_order, take) &
            tbb::make_filter<Queries, Answers>(tbb::filter_mode::parallel, search) &
            tbb::make_filter<Answers, void>(tbb::filter_mode::serial_in_order, hand_over));
  });
  // The other threads search on while one delivers.
  seconds.deliver /= static_cast<double>(threads);
  seconds.search = total.seconds() - seconds.deliver;
  return seconds;
}

}  // namespace mazeway
