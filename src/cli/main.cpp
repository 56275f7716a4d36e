#include <csignal>
#include <exception>
#include <iostream>
#include <new>

#include <mazeway/error.hpp>

#include "cli/arguments.hpp"
#include "write/output_file.hpp"

namespace {

extern "C" void leave_no_draft(int signal) {
  mazeway::remove_draft();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void handle_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    if (std::signal(signal, leave_no_draft) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  // A file past its size limit is then an error like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace

int main(int argc, char** argv) {
  using namespace mazeway;
  std::ios::sync_with_stdio(false);
  handle_signals();
  cli::Arguments arguments;
  try {
    arguments = cli::parse_arguments(argc, argv);
    const cli::ExitStatus status =
        arguments.command != nullptr ? arguments.command(arguments) : cli::success;
    if (!std::cout.flush()) throw Error("standard output cannot be written");
    return status;
  } catch (const Error& error) {
    std::cerr << (error.place().file.empty() ? "mazeway: " : "") << error.what() << '\n';
  } catch (const std::bad_alloc&) {
    std::cerr << (arguments.maze.empty() ? "mazeway" : arguments.maze.c_str())
              << ": not enough memory for a maze of this size\n";
  } catch (const std::exception& error) {
    std::cerr << "mazeway: " << error.what() << '\n';
  }
  return cli::failure;
}
