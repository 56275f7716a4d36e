#include <mazeway/solve.hpp>

#include "cli/arguments.hpp"
#include "cli/job.hpp"

namespace mazeway::cli {

ExitStatus run_solve(const Arguments& arguments) { return Job{arguments}.answer(solve, solve_all); }

}  // namespace mazeway::cli
