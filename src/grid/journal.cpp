#include <mazeway/journal.hpp>

#include <atomic>

namespace mazeway {

Journal& Journal::operator=(const Journal& other) noexcept {
  if (this != &other) restart();
  return *this;
}

std::optional<std::span<const Cell>> Journal::since(Revision seen) const {
  if (seen.epoch != epoch_) return std::nullopt;
  return std::span{edits_}.subspan(seen.edits);
}

void Journal::record(Cell cell, std::uint64_t map_size) {
  // By then a reader's fresh look at the whole map is cheap next to the edits themselves.
  if (edits_.size() >= 256 + map_size / 512) restart();
  edits_.push_back(cell);
}

void Journal::restart() noexcept {
  static std::atomic<std::uint64_t> last_epoch{0};
  epoch_ = ++last_epoch;
  edits_.clear();
}

}  // namespace mazeway
