#pragma once

#include <cstdint>
#include <string_view>

#include "read/picture/decode.hpp"

namespace mazeway {

/// The numbers in a binary file. Asking for one past its end throws: the file is cut off.
struct Fields {
  std::string_view bytes;
  /// What messages call the file's type.
  std::string_view type;
  bool big_endian = false;

  [[nodiscard]] bool holds(std::uint64_t at, std::uint64_t size) const {
    return at <= bytes.size() && size <= bytes.size() - at;
  }

  [[nodiscard]] std::string_view part(std::uint64_t at, std::uint64_t size) const {
    if (!holds(at, size)) fail_as_damaged(type, "it ends early");
    return bytes.substr(at, size);
  }

  /// An unsigned number of up to four bytes.
  [[nodiscard]] std::uint32_t number(std::uint64_t at, unsigned size = 1) const {
    const std::string_view digits = part(at, size);
    std::uint32_t value = 0;
    for (unsigned i = 0; i < size; ++i) {
      value = value << 8U | static_cast<std::uint8_t>(digits[big_endian ? i : size - 1 - i]);
    }
    return value;
  }
};

}  // namespace mazeway
