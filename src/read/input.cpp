#include "read/input.hpp"

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <system_error>

#include <mazeway/error.hpp>
#include <mazeway/grid.hpp>

namespace mazeway {
namespace {

/// Room for the largest grid as a table with a separator after each cell.
constexpr std::uint64_t max_bytes = 2 * Grid::max_cells;

[[noreturn]] void fail(const Input& input, const std::string& cause) {
  throw Error({input.name}, cause);
}

[[noreturn]] void fail_from_errno(const Input& input) {
  fail(input, "cannot be read: " + std::generic_category().message(errno) + "; check the name");
}

void read_rest(std::FILE* stream, std::uint64_t expected, Input& input) {
  std::size_t size = 0;
  // One byte more than expected shows the end of the file without a second round.
  for (std::uint64_t wanted = expected + 1; size == input.bytes.size(); wanted = 1U << 16U) {
    if (size + wanted > max_bytes) fail(input, "is past the limit of 8 GiB for a file");
    input.bytes.resize(size + wanted);
    size += std::fread(input.bytes.data() + size, 1, wanted, stream);
  }
  if (std::ferror(stream) != 0) fail_from_errno(input);
  input.bytes.resize(size);
  if (size == 0) fail(input, "is empty; there is nothing to read");
}

}  // namespace

Input read_input(const std::filesystem::path& file) {
  if (file == "-") {
    Input input{{}, "standard input"};
    read_rest(stdin, 0, input);
    return input;
  }
  Input input{{}, file.string(), file};
  std::error_code unknown;
  if (is_directory(file, unknown)) fail(input, "is a folder; name a file in it");
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream{std::fopen(file.c_str(), "rb"),
                                                               std::fclose};
  if (!stream) fail_from_errno(input);
  const std::uint64_t size = file_size(file, unknown);
  read_rest(stream.get(), unknown ? 0 : size, input);
  return input;
}

}  // namespace mazeway
