#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <mazeway/cell.hpp>

namespace mazeway {

/// Names one state of one map. No other map, and no other state, ever has an equal revision.
struct Revision {
  std::uint64_t epoch = 0;
  std::size_t edits = 0;

  friend bool operator==(Revision, Revision) = default;
};

/// A map's recent edits. Searchers read it before each query, so none can give a stale answer.
/// Copying, moving or assigning a map starts a new epoch, as does a full journal.
class Journal {
 public:
  Journal() noexcept { restart(); }
  Journal(const Journal& /*other*/) noexcept : Journal() {}
  Journal& operator=(const Journal& other) noexcept;
  ~Journal() = default;

  [[nodiscard]] Revision revision() const { return {epoch_, edits_.size()}; }

  /// The cells edited after `seen`, or nothing if the reader must look at the whole map again.
  [[nodiscard]] std::optional<std::span<const Cell>> since(Revision seen) const;

  /// Notes an edit to a map of `map_size` cells.
  void record(Cell cell, std::uint64_t map_size);

  /// Forgets the edits: every reader must look at the whole map again.
  void restart() noexcept;

 private:
  std::uint64_t epoch_ = 0;
  std::vector<Cell> edits_;
};

}  // namespace mazeway
