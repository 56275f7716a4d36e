#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <mazeway/load.hpp>

#include "read/text/lines.hpp"
#include "read/text/symbols.hpp"

namespace mazeway::text {

/// How often each symbol occurs.
using Census = std::array<std::uint64_t, 256>;

SymbolSet present_in(const Census& census);
std::uint64_t total(const Census& census, const SymbolSet& set);

/// A typed maze as rows of symbols, before anything is known of what they mean.
class Sheet {
 public:
  Sheet(const Source& text, Layout division, const ReadOptions& options);

  const Source& source;
  Layout layout;
  Symbols symbols;
  /// The symbols that the options name.
  SymbolSet named;
  Ruler ruler;
  /// The maze's lines, as views into the source.
  std::vector<std::string_view> lines;
  /// A byte for each cell. A row that is shorter than `cols` goes on in blanks.
  std::vector<std::string_view> rows;
  int cols = 0;
  /// Set by `settle`. It leaves out the blanks that short rows lack.
  Census census{};
  /// What was worked out in finding the rows, for `Maze::inferred`.
  std::vector<std::string> inferred;

  /// The symbols of a line of the source, without the blanks at its end. Plain ASCII is not copied.
  std::string_view transcribe(std::string_view line);
  /// Room for symbols, for as long as the sheet lasts.
  char* allocate(std::size_t size);

  /// Call after changing `rows`: sets `cols` and `census`. Throws if the size is past the limit.
  void settle();

  [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
  /// Whether the text stops in the last row, with no line ending.
  [[nodiscard]] bool ends_abruptly() const { return lines.back().end() == source.text.end(); }
  [[nodiscard]] Symbol operator[](Cell cell) const {
    const std::string_view row = rows[static_cast<std::size_t>(cell.row)];
    return cell.col < std::ssize(row) ? row[static_cast<std::size_t>(cell.col)] : ' ';
  }

  /// The first `most` cells that hold one of `wanted`, in reading order.
  [[nodiscard]] std::vector<Cell> find(const SymbolSet& wanted, std::size_t most) const;
  [[nodiscard]] Cell first(Symbol symbol) const { return find(only(symbol), 1).front(); }
  /// The grid in which all but `walls` are open.
  [[nodiscard]] Grid pack(const SymbolSet& walls) const;

  /// The value that stands for a cell, as a view into the source.
  [[nodiscard]] std::string_view value(Cell cell) const;
  [[nodiscard]] Place place(Cell cell) const { return source.place(value(cell).data()); }
  /// A symbol's name in quotes, for messages.
  [[nodiscard]] std::string quoted(Symbol symbol) const { return quote(symbols.name(symbol)); }

 private:
  std::vector<std::unique_ptr<char[]>> blocks_;
  /// Each line is transcribed to the offset that it has in the source, so doing it twice is safe.
  char* transcript_ = nullptr;
};

}  // namespace mazeway::text
