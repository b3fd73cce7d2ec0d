// Hints that only some compilers take. None changes a result.
#pragma once

#ifdef __GNUC__
#define INAROW_ALWAYS_INLINE [[gnu::always_inline]] inline
#define INAROW_FLATTEN [[gnu::flatten]]
#define INAROW_NOINLINE [[gnu::noinline]]
#define INAROW_PURE [[gnu::pure]]
#else
#define INAROW_ALWAYS_INLINE inline
#define INAROW_FLATTEN
#define INAROW_NOINLINE
#define INAROW_PURE
#endif

namespace inarow::detail {

#if defined(__GNUC__) && !defined(__wasm__)
inline constexpr bool can_prefetch = true;
inline void prefetch(const void* address) { __builtin_prefetch(address); }
#else
inline constexpr bool can_prefetch = false;
/// A load that nothing waits for does much the same.
inline void prefetch(const void* address) {
  [[maybe_unused]] const char byte = *static_cast<const volatile char*>(address);
}
#endif

}  // namespace inarow::detail
