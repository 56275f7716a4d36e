#include "support/files.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>

namespace mazeway::test {

namespace fs = std::filesystem;

fs::path corpus() {
  const char* const folder = std::getenv("MAZEWAY_CORPUS");
  return folder != nullptr && *folder != '\0' ? fs::absolute(folder) : fs::path{};
}

std::string contents(const fs::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream{file, std::ios::binary}.rdbuf();
  return bytes.str();
}

Scratch::Scratch() {
  std::string name = fs::temp_directory_path() / "mazeway-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  folder_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  remove_all(folder_, ignored);
}

fs::path Scratch::write(std::string_view name, std::string_view bytes) const {
  std::ofstream{folder_ / name, std::ios::binary} << bytes;
  return folder_ / name;
}

std::vector<std::string> Scratch::names() const {
  std::vector<std::string> all;
  for (const auto& entry : fs::directory_iterator{folder_}) all.push_back(entry.path().filename());
  std::ranges::sort(all);
  return all;
}

Outcome Scratch::run(const std::string& command) const {
  const Scratch streams;
  const int status =
      std::system(fmt::format("cd '{}' && PATH='{}':$PATH && ({}) </dev/null >'{}' 2>'{}'",
                              folder_.string(), fs::path{MAZEWAY_PROGRAM}.parent_path().string(),
                              command, (streams / "out").string(), (streams / "err").string())
                      .c_str());
  return {WEXITSTATUS(status), contents(streams / "out"), contents(streams / "err")};
}

}  // namespace mazeway::test
