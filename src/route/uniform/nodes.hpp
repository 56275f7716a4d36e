#pragma once

// A jump search's nodes, and its two ways of finding one: by cell, and by estimate. All three grow
// with the search and not with the map, so that they mostly stay in the cache.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <mazeway/cell.hpp>

#include "grid/bits.hpp"

namespace mazeway::jump {

/// Lengths are whole numbers. These two are as 1 to √2, so closely that two paths compare as their
/// true lengths do unless they differ by 200 million diagonal moves.
using Length = std::uint64_t;
inline constexpr Length straight_length = 225'058'681;
inline constexpr Length diagonal_length = 318'281'039;

using NodeId = std::uint32_t;
inline constexpr NodeId no_node = 0;

/// One way of reaching a cell. A shorter way to the same cell is a new node.
struct Node {
  Length length;
  Cell cell;
  NodeId parent;
  NodeId next_in_bucket;
  /// Its place in the `NodeTable`.
  std::uint32_t slot;
  /// What is still to do from here, with a bit for each `Move`.
  std::uint8_t rays;
  std::uint8_t sweeps;
};

/// The best node of each cell, in a hash table.
class NodeTable {
 public:
  struct Slot {
    std::uint32_t cell;
    NodeId node;
  };

  /// Empties the table, and sets its size to 2^`bits`.
  void reset(unsigned bits) {
    slots_.assign(std::size_t{1} << bits, {});
    bits_ = bits;
  }

  /// The index of the cell's slot, or of an empty one for it.
  [[nodiscard]] std::uint32_t find(std::uint32_t cell) const {
    const auto last = static_cast<std::uint32_t>(slots_.size() - 1);
    auto index = static_cast<std::uint32_t>((cell * 0x9E37'79B9'7F4A'7C15U) >> (64 - bits_));
    while (slots_[index].node != no_node && slots_[index].cell != cell) index = (index + 1) & last;
    return index;
  }
  Slot& operator[](std::uint32_t index) { return slots_[index]; }

 private:
  unsigned bits_ = 0;
  std::vector<Slot> slots_;
};

/// Nodes by estimate, to within a bucket's width, and in a bucket last in, first out. The buckets
/// form a ring; a node whose estimate lies beyond it comes out early.
class OpenList {
 public:
  void reset(Length estimate) {
    for (std::size_t word = 0; word < filled_.size(); ++word) {
      for (Word& bits = filled_[word]; bits != 0; bits &= bits - 1) {
        heads_[word * word_bits + static_cast<std::size_t>(index_of(bits))] = no_node;
      }
    }
    first_ = current_ = estimate >> width_bits;
    size_ = 0;
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }
  /// No node that is still listed has a lower estimate.
  [[nodiscard]] Length floor() const { return current_ << width_bits; }
  /// How far the floor has risen since the reset.
  [[nodiscard]] Length risen() const { return (current_ - first_) << width_bits; }
  [[nodiscard]] bool is_due(Length estimate) const { return estimate >> width_bits <= current_; }

  void push(Node* nodes, NodeId id, Length estimate) {
    const std::size_t bucket = std::min(estimate >> width_bits, current_ + buckets - 1) % buckets;
    nodes[id].next_in_bucket = heads_[bucket];
    heads_[bucket] = id;
    filled_[bucket / word_bits] |= Word{1} << bucket % word_bits;
    ++size_;
  }

  /// The list must not be empty.
  NodeId pop(const Node* nodes) {
    Word ahead = 0;
    while ((ahead = filled_[current_ % buckets / word_bits] >> current_ % word_bits) == 0) {
      current_ = (current_ | (word_bits - 1)) + 1;
    }
    current_ += static_cast<unsigned>(index_of(ahead));
    const std::size_t bucket = current_ % buckets;
    const NodeId id = heads_[bucket];
    heads_[bucket] = nodes[id].next_in_bucket;
    filled_[bucket / word_bits] ^= Word{heads_[bucket] == no_node} << bucket % word_bits;
    --size_;
    return id;
  }

 private:
  static constexpr unsigned width_bits = 26;
  static constexpr std::size_t buckets = 2048;

  std::array<NodeId, buckets> heads_{};
  std::array<Word, buckets / word_bits> filled_{};
  Length first_ = 0;
  Length current_ = 0;
  std::size_t size_ = 0;
};

}  // namespace mazeway::jump
