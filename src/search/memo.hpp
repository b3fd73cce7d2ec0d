// What a search has learnt about positions. Keys are kept whole, so no collision can mislead it.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <thread>
#include <vector>

#include "inarow/detail/hash.hpp"

namespace inarow::search {

/// Threads may share it. It is cut into shards, so that they seldom meet and no growth takes long.
template <class Value>
class Memo {
 public:
  using Key = std::span<const std::uint64_t>;

  Memo(std::size_t key_words, std::size_t most_bytes)
      : stride_(1 + key_words + (sizeof(Value) + 7) / 8),
        // One more shard is alive while it is copied.
        most_slots_(most_bytes / (shard_count + 1) / (8 * stride_)) {}

  bool find(Key key, Value& value) {
    const Visit visit(*this, key);
    for (std::uint64_t* const slot : slots_for(visit.shard.words, visit.hash)) {
      if (slot == nullptr || !holds(slot, key)) continue;
      std::memcpy(static_cast<void*>(&value), slot + 1 + key.size(), sizeof value);
      return true;
    }
    return false;
  }

  /// Of a key's two slots, the one that took less effort gives way.
  void store(Key key, const Value& value, std::uint64_t effort) {
    const Visit visit(*this, key);
    Shard& shard = visit.shard;
    if (2 * shard.used * stride_ >= shard.words.size()) grow(shard, key.size());
    if (std::uint64_t* const slot = claim(shard, key, visit.hash)) {
      slot[0] += effort + 1;
      std::memcpy(slot + 1 + key.size(), &value, sizeof value);
    }
  }

 private:
  static constexpr std::size_t shard_count = 32;

  struct Shard {
    std::vector<std::uint64_t> words;  // for each slot: its effort or 0, its key and its value
    std::size_t used = 0;
    std::atomic<bool> busy = false;
  };

  // Has a key's shard to itself while it lasts.
  struct Visit {
    Visit(Memo& memo, Key key) : hash(hash_of(key)), shard(memo.shards_[hash % shard_count]) {
      while (shard.busy.exchange(true, std::memory_order_acquire)) std::this_thread::yield();
    }
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit() { shard.busy.store(false, std::memory_order_release); }

    std::uint64_t hash;
    Shard& shard;
  };

  static std::uint64_t hash_of(Key key) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : key) hash = detail::hash(hash ^ word, detail::golden_ratio);
    return hash ^ hash >> 29;
  }

  static bool holds(const std::uint64_t* slot, Key key) {
    return slot[1] == key[0] && slot[0] != 0 && std::equal(key.begin(), key.end(), slot + 1);
  }

  std::array<std::uint64_t*, 2> slots_for(std::vector<std::uint64_t>& words,
                                          std::uint64_t hash) const {
    if (words.empty()) return {};
    const auto pair = static_cast<std::size_t>((hash >> 32) * (words.size() / (2 * stride_)) >> 32);
    return {&words[2 * pair * stride_], &words[(2 * pair + 1) * stride_]};
  }

  std::uint64_t* claim(Shard& shard, Key key, std::uint64_t hash) const {
    const auto [first, second] = slots_for(shard.words, hash);
    if (first == nullptr || holds(first, key)) return first;
    if (holds(second, key)) return second;
    std::uint64_t* const slot = second[0] < first[0] ? second : first;
    shard.used += slot[0] == 0 ? 1 : 0;
    slot[0] = 0;
    std::copy(key.begin(), key.end(), slot + 1);
    return slot;
  }

  void grow(Shard& shard, std::size_t key_words) const {
    const std::size_t slots = std::min(2 * shard.words.size() / stride_ + 8, most_slots_) / 2 * 2;
    if (slots * stride_ <= shard.words.size()) return;
    std::vector<std::uint64_t> old(slots * stride_);
    old.swap(shard.words);
    shard.used = 0;
    for (std::size_t at = 0; at < old.size(); at += stride_) {
      const Key key(&old[at + 1], key_words);
      if (old[at] != 0) std::copy_n(&old[at], stride_, claim(shard, key, hash_of(key)));
    }
  }

  std::size_t stride_, most_slots_;
  std::array<Shard, shard_count> shards_;
};

}  // namespace inarow::search
