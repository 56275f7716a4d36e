#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "grid/bits.hpp"

namespace mazeway {

/// A bucket queue for keys of any range that never fall below the last one taken.
///
/// A key is filed under the highest of its base-64 digits that differs from the current key. So
/// near keys have a bucket each, and far ones share a bucket that is sorted out only when its turn
/// comes. Buckets are chains of blocks from one pool, which stops growing at the queue's greatest
/// size.
template <class Item>
class RadixQueue {
 public:
  using Key = std::uint64_t;
  static constexpr std::size_t block_size = 63;

  /// Empties the queue. No key will be below `first`.
  void restart(Key first) {
    for (std::size_t level = 0; level < levels; ++level) {
      while (occupied_[level] != 0) consume(detach_first(level), [](std::span<const Item>) {});
    }
    now_ = first;
  }

  /// A key below the current one counts as that one.
  void push(Key key, Item item) {
    key = std::max(key, now_);
    const auto level = static_cast<std::size_t>(std::bit_width((key ^ now_) | 1U) - 1) / digit_bits;
    const auto digit = static_cast<std::size_t>(key >> (level * digit_bits)) % word_bits;
    Block*& head = buckets_[level][digit];
    if (head == nullptr || head->count == block_size) {
      head = new_block(head);
      occupied_[level] |= Word{1} << digit;
    }
    head->items[head->count++] = item;
  }

  /// Takes out all the items of the least key, unless it is above `last`, and hands them to `visit`
  /// a block at a time. `visit` may push. False if there were none.
  template <class KeyOf, class Visit>
  bool take_least(Key last, KeyOf key_of, Visit visit) {
    while (occupied_[0] == 0) {
      std::size_t level = 1;
      while (level < levels && occupied_[level] == 0) ++level;
      if (level == levels || !advance(level, last)) return false;
      consume(detach_first(level), [&](std::span<const Item> items) {
        for (const Item item : items) push(key_of(item), item);
      });
    }
    if (!advance(0, last)) return false;
    consume(detach_first(0), visit);
    return true;
  }

  /// Files every item anew, after the keys have changed their scale.
  template <class KeyOf>
  void rekey(Key first, KeyOf key_of) {
    const auto old_buckets = std::exchange(buckets_, {});
    occupied_ = {};
    now_ = first;
    for (const auto& level : old_buckets) {
      for (Block* const chain : level) {
        consume(chain, [&](std::span<const Item> items) {
          for (const Item item : items) push(key_of(item), item);
        });
      }
    }
  }

 private:
  static constexpr std::size_t digit_bits = 6;
  static constexpr std::size_t levels = 11;

  struct Block {
    Block* next;
    std::size_t count;
    std::array<Item, block_size> items;
  };

  /// Moves the current key up to the first bucket of `level`, unless that is past `last`.
  bool advance(std::size_t level, Key last) {
    const std::size_t shift = level * digit_bits;
    const auto digit = static_cast<Key>(std::countr_zero(occupied_[level]));
    const Key first = ((now_ >> shift) / word_bits * word_bits + digit) << shift;
    if (first > last) return false;
    now_ = first;
    return true;
  }

  Block* detach_first(std::size_t level) {
    const auto digit = static_cast<std::size_t>(std::countr_zero(occupied_[level]));
    occupied_[level] &= occupied_[level] - 1;
    return std::exchange(buckets_[level][digit], nullptr);
  }

  template <class Visit>
  void consume(Block* chain, Visit visit) {
    while (chain != nullptr) {
      Block* const block = std::exchange(chain, chain->next);
      visit(std::span<const Item>{block->items.data(), block->count});
      block->next = std::exchange(spare_, block);
    }
  }

  Block* new_block(Block* next) {
    Block* const block = spare_ != nullptr ? std::exchange(spare_, spare_->next) : grow();
    block->next = next;
    block->count = 0;
    return block;
  }

  [[gnu::noinline]] Block* grow() { return pool_.emplace_back(std::make_unique<Block>()).get(); }

  Key now_ = 0;
  std::array<Word, levels> occupied_{};
  std::array<std::array<Block*, word_bits>, levels> buckets_{};
  Block* spare_ = nullptr;
  std::vector<std::unique_ptr<Block>> pool_;
};

}  // namespace mazeway
