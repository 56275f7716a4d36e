#pragma once

#include <filesystem>
#include <string>

namespace mazeway {

/// A whole input, and what messages call it.
struct Input {
  std::string bytes;
  std::string name;
  /// Empty unless it came from a file.
  std::filesystem::path file{};
};

/// Reads a file, or standard input for "-". Throws, naming it, if it cannot or there is nothing.
Input read_input(const std::filesystem::path& file);

}  // namespace mazeway
