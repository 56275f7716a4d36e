#pragma once

// Everything in mazeway::core: grids and searches, with no files.

#include <mazeway/costs.hpp>
#include <mazeway/distances.hpp>
#include <mazeway/error.hpp>
#include <mazeway/explorer.hpp>
#include <mazeway/find_path.hpp>
#include <mazeway/generate.hpp>
#include <mazeway/grid.hpp>
#include <mazeway/path.hpp>
#include <mazeway/route_index.hpp>
#include <mazeway/router.hpp>
#include <mazeway/rules.hpp>
#include <mazeway/stack.hpp>
