#pragma once

// One writer for each form. A null answer asks for the maze alone.

#include <iosfwd>

#include <mazeway/answer.hpp>
#include <mazeway/maze.hpp>

namespace mazeway {

/// Text in the input's own spelling, or else '#' text, which reads back as the same maze.
void write_text(std::ostream& out, const Maze& maze, const Answer* answer);
void write_json(std::ostream& out, const Maze& maze, const Answer* answer);
void write_csv(std::ostream& out, const Maze& maze, const Answer* answer);
void write_png(std::ostream& out, const Maze& maze, const Answer* answer);
void write_svg(std::ostream& out, const Maze& maze, const Answer* answer);

/// The CSV of a batch: its header, and the line for one answer.
void write_query_header(std::ostream& out);
void write_query_row(std::ostream& out, const Maze& maze, const Answer& answer);

struct Terminal {
  int columns = 80;
  bool colour = false;
};

/// Draws the maze with its path for a person. Writes nothing if it does not fit.
void write_terminal(std::ostream& out, const Maze& maze, const Answer& answer, Terminal terminal);

/// One line for a person, with the ends and the length.
void write_summary(std::ostream& out, const Maze& maze, const Answer& answer);

}  // namespace mazeway
