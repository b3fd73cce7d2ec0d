// Uninitialised memory for large tables.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace inarow::detail {

struct FreeBlock {
  std::size_t size = 0;
  void operator()(std::byte* block) const noexcept;
};

using Block = std::unique_ptr<std::byte, FreeBlock>;

/// Large blocks ask for huge pages: on fresh memory, page faults cost more than judging does.
Block allocate_block(std::uint64_t bytes);

/// The same for a container.
template <class Value>
struct BlockAllocator {
  using value_type = Value;

  BlockAllocator() = default;
  template <class Other>
  explicit BlockAllocator(const BlockAllocator<Other>& /*other*/) {}

  static Value* allocate(std::size_t count) {
    return reinterpret_cast<Value*>(allocate_block(count * sizeof(Value)).release());
  }
  static void deallocate(Value* values, std::size_t count) {
    FreeBlock{count * sizeof(Value)}(reinterpret_cast<std::byte*>(values));
  }
  friend bool operator==(BlockAllocator, BlockAllocator) = default;
};

}  // namespace inarow::detail
