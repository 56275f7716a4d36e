#pragma once

// The whole library: mazeway::core, and the files and pictures of mazeway::io.

#include <mazeway/core.hpp>
#include <mazeway/load.hpp>
#include <mazeway/maze.hpp>
#include <mazeway/save.hpp>
#include <mazeway/solve.hpp>
