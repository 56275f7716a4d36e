#pragma once

#include <cstdint>
#include <type_traits>

#include <nanobind/nanobind.h>

namespace nb = nanobind;

namespace mazeway::python {

/// Whatever `numpy.asarray` takes.
class ArrayLike : public nb::object {
  // NOLINTNEXTLINE(readability-redundant-member-init)
  NB_OBJECT_DEFAULT(ArrayLike, object, "numpy.typing.ArrayLike", is_anything)

 private:
  static bool is_anything(handle /*value*/) { return true; }
};

inline nb::object numpy(const char* name) { return nb::module_::import_("numpy").attr(name); }

/// A new NumPy array in reading order. NumPy makes one in a third of the time that `nb::ndarray`
/// takes, which would be most of a short query.
template <class T>
class Array : public nb::object {
  template <class Number>
  static constexpr bool holds = std::is_same_v<T, Number>;
  static_assert(holds<bool> || holds<std::int32_t> || holds<std::int64_t> || holds<double>);

  static constexpr auto dtype_name = [] {
    using nb::detail::const_name;
    if constexpr (holds<bool>) return const_name("bool_");
    if constexpr (holds<std::int32_t>) return const_name("int32");
    if constexpr (holds<std::int64_t>) return const_name("int64");
    if constexpr (holds<double>) return const_name("float64");
  }();

 public:
  /// What the stubs call it.
  static constexpr auto Name = nb::detail::const_name("numpy.typing.NDArray[numpy.") + dtype_name +
                               nb::detail::const_name("]");

  using object::object;

  /// Its items are not yet set.
  template <class... Sides>
  static Array empty(Sides... shape) {
    // The GIL guards these. A static's own guard could deadlock with it during the import.
    static nb::handle make;
    static nb::handle dtype;
    if (!dtype) {
      make = numpy("empty").release();
      dtype = numpy("dtype")(numpy(dtype_name.text)).release();
    }
    return nb::steal<Array>(make(nb::make_tuple(shape...), dtype).release());
  }

  [[nodiscard]] T* data() const {
    Py_buffer view;
    if (PyObject_GetBuffer(ptr(), &view, PyBUF_WRITABLE) != 0) throw nb::python_error();
    T* const items = static_cast<T*>(view.buf);
    PyBuffer_Release(&view);
    return items;
  }
};

}  // namespace mazeway::python
