#include "inarow/detail/block.hpp"

#include <limits>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace inarow::detail {
namespace {

#ifdef __linux__
constexpr std::size_t huge_page = std::size_t{2} << 20;
#endif

}  // namespace

Block allocate_block(std::uint64_t bytes) {
  if (bytes > std::uint64_t{std::numeric_limits<std::ptrdiff_t>::max()}) throw std::bad_alloc();
  const auto size = static_cast<std::size_t>(bytes);
#ifdef __linux__
  if (size >= huge_page) {
    void* block = operator new(size, std::align_val_t{huge_page});
    madvise(block, size, MADV_HUGEPAGE);  // only advice: a refusal costs speed alone
    return {static_cast<std::byte*>(block), FreeBlock{size}};
  }
#endif
  return Block(static_cast<std::byte*>(operator new(size)));
}

void FreeBlock::operator()(std::byte* block) const noexcept {
#ifdef __linux__
  if (size >= huge_page) return operator delete(block, std::align_val_t{huge_page});
#endif
  operator delete(block);
}

}  // namespace inarow::detail
