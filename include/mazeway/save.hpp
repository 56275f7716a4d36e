#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>

#include <mazeway/answer.hpp>
#include <mazeway/maze.hpp>
#include <mazeway/path.hpp>

namespace mazeway {

enum class Form : std::uint8_t { text, json, csv, png, svg };

/// The form that a file's extension names, in either letter case. Throws if it names none.
Form form_of(const std::filesystem::path& file);

/// Writes the maze, alone or with an answer, in the form that the extension names. The file is
/// written whole or not at all, and never over one that the maze was read from.
void save(const std::filesystem::path& file, const Maze& maze);
void save(const std::filesystem::path& file, const Maze& maze, const Answer& answer);
void save(const std::filesystem::path& file, const Maze& maze, const Path& path);

/// The same to a stream. `answer` may be null.
void write(std::ostream& out, Form form, const Maze& maze, const Answer* answer = nullptr);

}  // namespace mazeway
