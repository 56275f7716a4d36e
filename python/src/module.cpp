#include "bindings.hpp"

NB_MODULE(mazeway, module) {
  using namespace mazeway::python;
  module.doc() =
      "Solves grid mazes.\n\n"
      "`solve` backtracks, and `route` finds a shortest path. A position is (row, column), from 0 "
      "at the top left. A path is an N×2 array of positions with both of its ends.";
  module.attr("__version__") = MAZEWAY_VERSION;
  // What a daemon thread still holds at exit is no leak.
  nb::set_leak_warnings(false);

  const nb::exception<mazeway::Error> error{module, "Error", PyExc_ValueError};
  error.doc() = "Bad input. The message names the place, the cause and the way out.";
  // Unlike nanobind's own, this copes with a message that is not UTF-8.
  nb::register_exception_translator(
      [](const std::exception_ptr& thrown, void* type) {
        try {
          std::rethrow_exception(thrown);
        } catch (const mazeway::Error& fault) {
          PyErr_SetObject(static_cast<PyObject*>(type), text_of(fault.what()).ptr());
        }
      },
      error.ptr());

  bind_maze(module);
  bind_answers(module);
  bind_files(module);
  bind_stack(module);
  bind_backtracking(module);
  bind_routes(module);
  bind_index(module);
  bind_distances(module);
}
