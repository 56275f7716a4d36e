#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace mazeway::test {

/// The folder that MAZEWAY_CORPUS names, or an empty path.
std::filesystem::path corpus();

#define SKIP_WITHOUT_CORPUS() \
  if (::mazeway::test::corpus().empty()) GTEST_SKIP() << "MAZEWAY_CORPUS is not set"

std::string contents(const std::filesystem::path& file);

/// What the program did.
struct Outcome {
  int status;
  std::string out;
  std::string err;
};

/// A folder that lasts as long as a test.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::filesystem::path operator/(std::string_view name) const { return folder_ / name; }

  /// Writes a file and returns its path.
  std::filesystem::path write(std::string_view name, std::string_view bytes) const;
  /// The names in the folder, sorted.
  [[nodiscard]] std::vector<std::string> names() const;

  /// Runs a shell command in the folder, where `mazeway` is the program under test.
  [[nodiscard]] Outcome run(const std::string& command) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace mazeway::test
