#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <ostream>
#include <span>
#include <utility>
#include <vector>

#include <mazeway/error.hpp>

namespace mazeway {

/// The course's stack: an array whose capacity only the caller changes.
template <class T>
class Stack {
 public:
  /// Throws if `capacity` is zero.
  explicit Stack(std::size_t capacity) : capacity_(capacity) {
    if (capacity == 0) throw Error("a stack needs a capacity of at least 1");
  }

  /// Throws if the stack is full.
  void push(T item) {
    if (is_full()) throw Error("push on a full stack; call double_capacity first");
    items_.push_back(std::move(item));
  }

  /// Removes and returns the top item. Throws if the stack is empty.
  T pop() {
    if (is_empty()) throw Error("pop on an empty stack");
    T item = std::move(items_.back());
    items_.pop_back();
    return item;
  }

  /// The top item. Throws if the stack is empty.
  [[nodiscard]] decltype(auto) peek() { return items_[top_index()]; }
  [[nodiscard]] decltype(auto) peek() const { return items_[top_index()]; }

  [[nodiscard]] bool is_empty() const { return items_.empty(); }
  [[nodiscard]] bool is_full() const { return items_.size() == capacity_; }
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }

  void double_capacity() {
    if (capacity_ > std::numeric_limits<std::size_t>::max() / 2) {
      throw Error("the stack's capacity is too large to double");
    }
    capacity_ *= 2;
  }

  /// Rounds down. Throws if the items would not fit, or the capacity would be zero.
  void halve_capacity() {
    if (capacity_ == 1) throw Error("a capacity of 1 cannot be halved");
    if (size() > capacity_ / 2) throw Error("the items would not fit in half the capacity");
    capacity_ /= 2;
    items_.shrink_to_fit();
  }

  /// Whether any item equals `wanted`.
  template <class Key = T>
  [[nodiscard]] bool find(const Key& wanted) const {
    return std::find(items_.rbegin(), items_.rend(), wanted) != items_.rend();
  }

  /// The array, bottom first.
  [[nodiscard]] std::span<const T> items() const { return items_; }

  /// Prints "[top, ..., bottom]".
  friend std::ostream& operator<<(std::ostream& out, const Stack& stack) {
    out << '[';
    for (auto item = stack.items_.rbegin(); item != stack.items_.rend(); ++item) {
      out << (item == stack.items_.rbegin() ? "" : ", ") << *item;
    }
    return out << ']';
  }

 private:
  [[nodiscard]] std::size_t top_index() const {
    if (is_empty()) throw Error("peek on an empty stack");
    return items_.size() - 1;
  }

  std::vector<T> items_;
  std::size_t capacity_;
};

}  // namespace mazeway
