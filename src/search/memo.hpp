// What a search has learnt about positions. Keys are kept whole, so no collision can mislead it.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "inarow/detail/hash.hpp"

namespace inarow::search {

class Memo {
 public:
  using Key = std::span<const std::uint64_t>;

  struct Entry {
    std::uint16_t proved_at;  // the least depth that was enough
    std::int16_t failed_at;   // the greatest that was not
    std::uint16_t move;
    std::uint16_t effort;  // the logarithm of the nodes that it took; 0 in an empty slot
  };
  static_assert(sizeof(Entry) == sizeof(std::uint64_t));

  Memo(std::size_t key_words, std::size_t most_bytes)
      : stride_(key_words + 1),
        most_words_(most_bytes / sizeof(std::uint64_t)),
        words_(slots_ * stride_) {}

  /// `effort` is 0 if the key is unknown.
  [[nodiscard]] Entry find(Key key) const {
    const std::size_t first = first_slot(key);
    for (const std::size_t slot : {first, first + 1}) {
      if (holds(slot, key)) return entry_at(slot);
    }
    return {};
  }

  /// Of a key's two slots, the one that took less effort gives way.
  void store(Key key, Entry entry) {
    assert(entry.effort != 0);
    // The old table and the doubled one must fit together.
    if (++stores_ > slots_ / 2 && 3 * words_.size() <= most_words_) grow();
    put(key, entry);
  }

 private:
  [[nodiscard]] std::size_t first_slot(Key key) const {
    assert(key.size() + 1 == stride_);
    std::uint64_t hashed = 0;
    for (const std::uint64_t word : key)
      hashed = (hashed ^ hashed >> 29 ^ word) * detail::golden_ratio;
    return static_cast<std::size_t>(detail::hash(hashed, detail::golden_ratio) >> 32) &
           (slots_ - 2);
  }

  [[nodiscard]] bool holds(std::size_t slot, Key key) const {
    assert(slot < slots_);
    const std::uint64_t* const stored = &words_[slot * stride_ + 1];
    return stored[0] == key[0] && std::equal(key.begin(), key.end(), stored);
  }

  [[nodiscard]] Entry entry_at(std::size_t slot) const {
    assert(slot < slots_);
    Entry entry{};
    std::memcpy(&entry, &words_[slot * stride_], sizeof entry);
    return entry;
  }

  void put(Key key, Entry entry) {
    std::size_t slot = first_slot(key);
    if (!holds(slot, key) &&
        (holds(slot + 1, key) || entry_at(slot + 1).effort < entry_at(slot).effort))
      ++slot;
    std::memcpy(&words_[slot * stride_], &entry, sizeof entry);
    std::copy(key.begin(), key.end(), &words_[slot * stride_ + 1]);
  }

  void grow() {
    std::vector<std::uint64_t> old(2 * words_.size());
    old.swap(words_);
    slots_ *= 2;
    for (std::size_t at = 0; at < old.size(); at += stride_) {
      Entry entry{};
      std::memcpy(&entry, &old[at], sizeof entry);
      if (entry.effort != 0) put({&old[at + 1], stride_ - 1}, entry);
    }
  }

  std::size_t stride_, most_words_, slots_ = 16, stores_ = 0;
  std::vector<std::uint64_t> words_;  // for each slot, its entry and then its key
};

}  // namespace inarow::search
