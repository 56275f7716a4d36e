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
  static constexpr std::size_t keys_at_once = 256;

  /// Empties the queue. No key will be below `first`.
  void restart(Key first) {
    for (std::size_t level = 0; level < levels; ++level) {
      while (occupied_[level] != 0) consume(detach_first(level), [](std::span<const Item>) {});
    }
    now_ = first;
  }

  /// Adds `items` under the keys that `key_of(items, keys)` gives. One below the current key counts
  /// as that.
  template <class KeyOf>
  [[gnu::flatten]] void push(std::span<const Item> items, KeyOf key_of) {
    const Key now = now_;
    // All the keys come first: a store whose address waits for one holds up every later load.
    std::array<Key, keys_at_once> keys;
    for (std::size_t count = 0; !items.empty(); items = items.subspan(count)) {
      count = std::min(items.size(), keys.size());
      key_of(items.first(count), keys.data());
      for (std::size_t i = 0; i < count;) {
        if (i + 1 < count && file_both(keys[i], items[i], keys[i + 1], items[i + 1], now))
            [[likely]] {
          i += 2;
          continue;
        }
        const Key key = std::max(keys[i], now);
        file(static_cast<unsigned>(std::bit_width((key ^ now) | 1U) - 1) / digit_bits, key,
             items[i]);
        ++i;
      }
    }
  }

  /// Takes out all the items of the least key, unless it is above `last`, and hands them to `visit`
  /// a block at a time. `visit` may push. False if there were none.
  template <class KeyOf, class Visit>
  bool take_least(Key last, KeyOf key_of, Visit visit) {
    while (occupied_[0] == 0) {
      std::size_t level = 1;
      while (level < levels && occupied_[level] == 0) ++level;
      if (level == levels || !advance(level, last)) return false;
      refile(detach_first(level), key_of);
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
      for (const Bucket bucket : level) refile(bucket, key_of);
    }
  }

 private:
  static constexpr std::size_t digit_bits = 6;
  static constexpr std::size_t levels = 11;

  struct Block {
    Block* next;
    std::array<Item, block_size> items;
  };

  /// Only the first block of a chain has room left.
  struct Bucket {
    Block* first = nullptr;
    std::size_t room = 0;
  };

  void file(std::size_t level, Key key, const Item& item) {
    const auto digit = static_cast<std::size_t>(key >> (level * digit_bits)) % word_bits;
    Bucket& bucket = buckets_[level][digit];
    if (bucket.room == 0) [[unlikely]] {
      Block* const block = spare_ != nullptr ? std::exchange(spare_, spare_->next) : grow();
      block->next = bucket.first;
      bucket = {block, block_size};
      occupied_[level] |= Word{1} << digit;
    }
    bucket.first->items[--bucket.room] = item;
  }

  /// Filing an item waits for the last one's store, so this files two at once, if both are near and
  /// there is room.
  bool file_both(Key key_a, Item a, Key key_b, Item b, Key now) {
    // A key below `now` wraps round to a far one, and so does a room below 0.
    if (std::max(key_a - now, key_b - now) >= word_bits - now % word_bits) return false;
    Bucket& bucket_a = buckets_[0][key_a % word_bits];
    Bucket& bucket_b = buckets_[0][key_b % word_bits];
    const std::size_t room_a = bucket_a.room - 1;
    const std::size_t room_b = bucket_b.room - 1 - std::size_t{key_a == key_b};
    if ((room_a | room_b) > block_size) return false;
    Block* const block_a = bucket_a.first;
    Block* const block_b = bucket_b.first;
    bucket_a.room = room_a;
    bucket_b.room = room_b;
    block_a->items[room_a] = a;
    block_b->items[room_b] = b;
    return true;
  }

  template <class KeyOf>
  void refile(Bucket bucket, KeyOf key_of) {
    consume(bucket, [&](std::span<const Item> items) { push(items, key_of); });
  }

  /// Moves the current key up to the first bucket of `level`, unless that is past `last`.
  bool advance(std::size_t level, Key last) {
    const std::size_t shift = level * digit_bits;
    const auto digit = static_cast<Key>(std::countr_zero(occupied_[level]));
    const Key first = ((now_ >> shift) / word_bits * word_bits + digit) << shift;
    if (first > last) return false;
    now_ = first;
    return true;
  }

  Bucket detach_first(std::size_t level) {
    const auto digit = static_cast<std::size_t>(std::countr_zero(occupied_[level]));
    occupied_[level] &= occupied_[level] - 1;
    return std::exchange(buckets_[level][digit], {});
  }

  template <class Visit>
  void consume(Bucket bucket, Visit visit) {
    while (bucket.first != nullptr) {
      Block* const block = bucket.first;
      visit(std::span<const Item>{block->items}.subspan(bucket.room));
      bucket = {std::exchange(block->next, spare_), 0};
      spare_ = block;
    }
  }

  [[gnu::noinline]] Block* grow() { return pool_.emplace_back(std::make_unique<Block>()).get(); }

  Key now_ = 0;
  std::array<Word, levels> occupied_{};
  std::array<std::array<Bucket, word_bits>, levels> buckets_{};
  Block* spare_ = nullptr;
  std::vector<std::unique_ptr<Block>> pool_;
};

}  // namespace mazeway
