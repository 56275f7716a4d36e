#pragma once

#include <cstdint>
#include <span>

#include <mazeway/router.hpp>

namespace mazeway {

/// `UniformSearch::effort` of the router's plain routes.
std::uint64_t effort_of(const Router& router);  // NOLINT(readability-redundant-declaration)

/// Whether building a `RouteIndex` and asking it is quicker than asking a router for every query.
/// It tries `router`, which must be new and have this grid and these rules, on a sample.
///
/// The two may choose differently among equal paths. So nothing here is timed, or depends on the
/// number of threads: the same batch always gets the same answers.
bool is_worth_indexing(const Grid& grid, Rules rules, Router& router,
                       std::span<const Query> queries);

}  // namespace mazeway
