#pragma once

#include <cstdint>
#include <iosfwd>
#include <string_view>

#include <mazeway/explorer.hpp>
#include <mazeway/trace.hpp>

namespace mazeway {

/// Steps until the search ends or has made `max_passes` in all, and hands `see` each event.
template <class See>
TraceResult follow(Explorer& explorer, std::uint64_t max_passes, See see) {
  using Ending = TraceResult::Ending;
  while (!explorer.finished() && explorer.passes() < max_passes) see(explorer.step());
  if (!explorer.finished()) return {Ending::cut_off, explorer.passes()};
  return {explorer.found() ? Ending::found : Ending::no_path, explorer.passes()};
}

TraceResult write_trace_page(std::ostream& out, const Maze& maze, const TraceOptions& options);

/// viewer/ as one page, with "{{trace}}" where the data goes. cmake/viewer.cmake defines it.
std::string_view viewer_page();

}  // namespace mazeway
