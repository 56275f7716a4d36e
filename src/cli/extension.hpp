#pragma once

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <string_view>

namespace mazeway::cli {

/// Whether `file` ends in `extension`, such as ".txt", in either letter case.
inline bool has_extension(const std::filesystem::path& file, std::string_view extension) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return std::ranges::equal(file.extension().string(), extension, {}, lower);
}

}  // namespace mazeway::cli
