#pragma once

#include <mazeway/route.hpp>

#include "cli/arguments.hpp"

namespace mazeway::cli {

inline RouteOptions route_options(const Arguments& arguments) {
  return {.moves = arguments.moves,
          .corners = arguments.corners,
          .clearance = arguments.clearance,
          .nearest = arguments.nearest,
          .smooth = arguments.smooth,
          .prepare = arguments.prepare == "never"    ? Prepare::never
                     : arguments.prepare == "always" ? Prepare::always
                                                     : Prepare::automatic};
}

}  // namespace mazeway::cli
