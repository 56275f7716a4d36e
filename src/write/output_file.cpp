#include "write/output_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include <fmt/core.h>
#include <mazeway/error.hpp>

namespace mazeway {
namespace {

namespace fs = std::filesystem;

std::atomic<const char*> current_draft{nullptr};

/// A name beside the target, under which nothing is left once this goes out of scope.
class Draft {
 public:
  explicit Draft(const fs::path& target)
      : path_(target.parent_path() /
              fmt::format(".mazeway-{}-{:x}", getpid(), std::random_device{}())) {
    current_draft = path_.c_str();
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    unlink(path_.c_str());
    current_draft = nullptr;
  }

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

void fill_stream(const fs::path& file, const std::function<void(std::ostream&)>& fill) {
  std::ofstream out{file, std::ios::binary};
  if (out) fill(out);
  if (out) out.close();
  if (!out) throw std::system_error(errno, std::generic_category());
}

}  // namespace

void check_not_an_input(const fs::path& file, std::span<const fs::path> inputs) {
  struct stat target {};
  if (stat(file.c_str(), &target) != 0) return;
  for (const fs::path& input : inputs) {
    struct stat source {};
    const int failed = input == "-" ? fstat(STDIN_FILENO, &source) : stat(input.c_str(), &source);
    if (failed == 0 && source.st_dev == target.st_dev && source.st_ino == target.st_ino) {
      throw Error({file.string()}, "is an input, and is never written over; choose another name");
    }
  }
}

void write_file(const fs::path& file, std::span<const fs::path> inputs,
                const std::function<void(std::ostream&)>& fill) {
  check_not_an_input(file, inputs);
  try {
    const fs::file_status old = status(file);
    // A pipe or a device must stay what it is.
    if (exists(old) && !is_regular_file(old)) return fill_stream(file, fill);
    if (exists(old) && access(file.c_str(), W_OK) != 0) {
      throw std::system_error(errno, std::generic_category());
    }
    const fs::path target = weakly_canonical(file);
    const Draft draft{target};
    fill_stream(draft.path(), fill);
    if (exists(old)) permissions(draft.path(), old.permissions());
    rename(draft.path(), target);
  } catch (const std::system_error& error) {
    throw Error({file.string()},
                fmt::format("cannot be written: {}; choose another place", error.code().message()));
  }
}

void remove_draft() noexcept {
  if (const char* draft = current_draft) unlink(draft);
}

}  // namespace mazeway
