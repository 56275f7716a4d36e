#include <nanobind/typing.h>

#include <mazeway/stack.hpp>

#include "bindings.hpp"

namespace mazeway::python {
namespace {

/// Any Python value. It sits in a tuple, which Python frees without deep recursion however deeply
/// stacks are nested.
struct Item {
  nb::tuple box;

  friend bool operator==(const Item& a, const Item& b) { return a.box.equal(b.box); }
};

using Items = Stack<Item>;

// The cycle collector must see what a stack holds.
int traverse(PyObject* self, visitproc visit, void* arg) {
  Py_VISIT(Py_TYPE(self));
  if (!nb::inst_ready(self)) return 0;
  for (const Item& item : nb::inst_ptr<Items>(self)->items()) Py_VISIT(item.box.ptr());
  return 0;
}

int clear(PyObject* self) {
  Items* const stack = nb::inst_ptr<Items>(self);
  while (nb::inst_ready(self) && !stack->is_empty()) stack->pop();
  return 0;
}

/// A comparison may run code that changes the stack, so this searches a copy.
bool find(const Items& stack, nb::handle item) {
  return Items{stack}.find(Item{nb::make_tuple(item)});
}

nb::list top_first(const Items& stack) {
  nb::list items;
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization)
  for (const Items copy = stack; const Item& item : copy.items()) items.append(item.box[0]);
  items.reverse();
  return items;
}

}  // namespace

void bind_stack(nb::module_& module) {
  const PyType_Slot slots[]{{Py_tp_traverse, reinterpret_cast<void*>(traverse)},
                            {Py_tp_clear, reinterpret_cast<void*>(clear)},
                            {0, nullptr}};
  module.attr("T") = nb::type_var("T");
  nb::class_<Items>(module, "Stack", nb::type_slots(slots), nb::is_generic(),
                    nb::sig("class Stack(typing.Generic[T])"),
                    "The course's stack: an array whose capacity only the caller changes.")
      .def(
          "__init__",
          [](Items* self, std::int64_t capacity) {
            new (self) Items{static_cast<std::size_t>(std::max<std::int64_t>(capacity, 0))};
          },
          "capacity"_a)
      .def(
          "push", [](Items& self, nb::handle item) { self.push({nb::make_tuple(item)}); },
          "item"_a.none(), nb::sig("def push(self, item: T) -> None"),
          "Raises if the stack is full.")
      .def(
          "pop", [](Items& self) -> nb::object { return self.pop().box[0]; },
          nb::sig("def pop(self) -> T"),
          "Removes and returns the top item. Raises if there is none.")
      .def(
          "peek", [](Items& self) -> nb::object { return self.peek().box[0]; },
          nb::sig("def peek(self) -> T"), "The top item. Raises if there is none.")
      .def("is_empty", &Items::is_empty, "Whether it holds nothing.")
      .def("is_full", &Items::is_full, "Whether a push would fail.")
      .def("size", &Items::size, "How many items it holds.")
      .def("capacity", &Items::capacity, "How many items it may hold.")
      .def("double_capacity", &Items::double_capacity, "Keeps the items.")
      .def("halve_capacity", &Items::halve_capacity, "Raises if the items would not fit.")
      .def("find", find, "item"_a.none(), "Whether an equal item is on the stack.")
      .def("__contains__", find, "item"_a.none())
      .def("__len__", &Items::size)
      .def(
          "__iter__", [](const Items& self) { return nb::iter(top_first(self)); },
          nb::sig("def __iter__(self) -> collections.abc.Iterator[T]"), "From the top down.")
      .def("__repr__", [](const Items& self) { return nb::repr(top_first(self)); });
}

}  // namespace mazeway::python
