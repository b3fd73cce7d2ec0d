// inarow's large tables ask for huge pages, so every large allocation of a peer does too.
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__)

#include <sys/mman.h>

#include <cstdlib>
#include <new>

void* operator new(std::size_t size) {
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  void* block = nullptr;
  if (size < huge_page) {
    block = std::malloc(size);
  } else if (posix_memalign(&block, huge_page, size) == 0) {
    madvise(block, size, MADV_HUGEPAGE);
  }
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }

#endif
