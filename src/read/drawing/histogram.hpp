#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace mazeway {

class Histogram {
 public:
  void add(std::uint8_t value) {
    ++counts_[value];
    ++total_;
  }

  /// The least value that a `share` of all do not exceed; 0 if there are none.
  [[nodiscard]] int quantile(double share) const {
    double left = share * total_;
    int value = 0;
    while (value < 255 && (left -= counts_[value]) > 0) ++value;
    return value;
  }

 private:
  std::array<int, 256> counts_{};
  int total_ = 0;
};

/// Visits some 65,000 indices below `size`, unevenly spaced so as not to follow a pattern in rows.
template <class Visit>
void for_sample(std::size_t size, Visit visit) {
  const std::size_t span = size / 32768 + 1;
  for (std::size_t index = 0, i = 0; index < size; index += 1 + (++i * 2654435761U >> 8U) % span) {
    visit(index);
  }
}

}  // namespace mazeway
