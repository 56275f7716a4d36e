#pragma once

#include <functional>
#include <span>

#include <mazeway/answer.hpp>

namespace mazeway {

/// Answers queries on one thread, and owns the scratch space to do it.
using Searcher = std::function<Answer(Query)>;

/// How many threads the options come to on this machine.
int thread_count(const BatchOptions& options);

/// Answers every query, with one searcher for each thread, and delivers the answers in order.
BatchSeconds answer_all(std::span<const Query> queries,
                        const std::function<Searcher()>& make_searcher, const Deliver& deliver,
                        const BatchOptions& options);

}  // namespace mazeway
