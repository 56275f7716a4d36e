#pragma once

// The whole library: mazeway::core, and the files and pictures of mazeway::io.

#include <mazeway/attempt.hpp>
#include <mazeway/check.hpp>
#include <mazeway/core.hpp>
#include <mazeway/generate_maze.hpp>
#include <mazeway/load.hpp>
#include <mazeway/maze.hpp>
#include <mazeway/route.hpp>
#include <mazeway/save.hpp>
#include <mazeway/solve.hpp>
#include <mazeway/trace.hpp>
