// Uninitialised memory for large tables.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace inarow::detail {

struct FreeBlock {
  bool huge = false;
  void operator()(std::byte* block) const noexcept;
};

using Block = std::unique_ptr<std::byte, FreeBlock>;

/// Large blocks ask for huge pages: on fresh memory, page faults cost more than judging does.
Block allocate_block(std::uint64_t bytes);

}  // namespace inarow::detail
