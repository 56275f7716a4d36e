#pragma once

// Once the lines of a maze are known: which of their blanks are cells, and whether any are missing.

#include <span>
#include <string_view>

#include "read/text/sheet.hpp"

namespace mazeway::text {

/// Whether most of the `length` cells along a side are blank, when `filled` of them are not.
bool is_open_side(std::size_t filled, std::size_t length);

/// The cells of a row that are neither blank nor a mark.
std::size_t filled_cells(std::string_view row);

/// The rows whose cell in column `col` is neither blank nor a mark.
std::size_t filled_in_column(std::span<const std::string_view> rows, std::size_t col);

/// The blanks that all the rows start with.
std::size_t indent_of(std::span<const std::string_view> rows);

/// The columns before the maze. Among blank floors, one blank before an open side is a cell.
std::size_t margin_of(const Sheet& sheet, bool blank_floors);

void remove_margin(Sheet& sheet, std::size_t margin);

/// A grid with blank floors and no wall on some side has nothing there to show where it ends,
/// unless its blanks were kept. Then all its lines are equally long, and so are its blank rows.
void restore_blank_edges(Sheet& sheet);

/// In "# #   #" a blank follows each cell, and a cell may be blank.
void remove_spacing(Sheet& sheet);

/// A first line of two numbers, of which one is the width, gives the height too.
void check_size_line(const Sheet& sheet);

/// Throws if the rows are of different lengths, unless an editor may have stripped their blanks.
void check_row_lengths(const Sheet& sheet);

}  // namespace mazeway::text
