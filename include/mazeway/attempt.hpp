#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include <mazeway/cell.hpp>
#include <mazeway/explorer.hpp>
#include <mazeway/frame.hpp>

namespace mazeway {

struct NoPath {
  friend bool operator==(NoPath, NoPath) = default;
};

struct TracedEvent {
  Event::Kind kind;
  Position cell;

  friend bool operator==(TracedEvent, TracedEvent) = default;
};

/// What someone's own program answered: that there is no path, a path's cells from either end, its
/// moves from the start, or a trace.
using Attempt =
    std::variant<NoPath, std::vector<Position>, std::vector<Move>, std::vector<TracedEvent>>;

/// Reads an answer in any of the forms in docs/tutorial.md; "-" is standard input. Throws if the
/// file cannot be read, holds no answer, or is ambiguous.
Attempt load_attempt(const std::filesystem::path& file);

/// `load_attempt` for bytes in memory. Messages call them `name`.
Attempt parse_attempt(std::string bytes, const std::string& name = "answer");

}  // namespace mazeway
