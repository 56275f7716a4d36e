#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <span>

namespace mazeway {

/// Throws if `file` is one of `inputs`, under any name. The input "-" is standard input.
void check_not_an_input(const std::filesystem::path& file,
                        std::span<const std::filesystem::path> inputs);

/// Writes `file` whole or not at all: `fill` writes a draft beside it, which then takes its place.
/// Throws if the file is one of `inputs` or cannot be written.
void write_file(const std::filesystem::path& file, std::span<const std::filesystem::path> inputs,
                const std::function<void(std::ostream&)>& fill);

/// Removes the draft that is being written, if any. A signal handler may call it.
void remove_draft() noexcept;

}  // namespace mazeway
