#pragma once

// The forms that an answer takes.

#include <optional>
#include <string_view>
#include <vector>

#include <mazeway/attempt.hpp>

#include "read/answer/scanner.hpp"

namespace mazeway::answer {

/// The events of a trace, or none if the text is not one.
std::vector<TracedEvent> read_trace(Source source);

/// Adds the cells that a record lists. False if it is no such list.
bool read_cells(const Source& source, std::string_view record, std::vector<Position>& cells);

/// The moves that a record lists, or none if it is no such list.
std::vector<Move> read_moves(std::string_view record);

/// The move that a word such as "up", "north", "U" or "N" names.
std::optional<Move> move_named(Token word);

inline bool names_rows(Token word) { return word.is({"row", "r", "y"}); }
inline bool names_columns(Token word) { return word.is({"col", "column", "c", "x"}); }

}  // namespace mazeway::answer
