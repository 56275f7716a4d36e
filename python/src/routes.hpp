#pragma once

#include <mazeway/route.hpp>

#include "bindings.hpp"

namespace mazeway::python {

RouteOptions options_of(std::optional<int> moves, const std::string& corners, double clearance,
                        bool nearest = false, bool smooth = false);

}  // namespace mazeway::python
