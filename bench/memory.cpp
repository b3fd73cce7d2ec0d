// The most memory that a growing game holds, by counting what it allocates.
#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <inarow/game.hpp>

#include "workloads.hpp"

namespace {

std::size_t held = 0, peak = 0;

void* counted(void* block) {
  if (block == nullptr) throw std::bad_alloc();
  held += malloc_usable_size(block);
  peak = std::max(peak, held);
  return block;
}

void release(void* block) {
  held -= malloc_usable_size(block);
  std::free(block);
}

}  // namespace

void* operator new(std::size_t size) { return counted(std::malloc(size)); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return counted(memalign(static_cast<std::size_t>(alignment), size));
}
void operator delete(void* block) noexcept { release(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { release(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { release(block); }

int main() try {
  const auto [rules, moves] = bench::long_game(bench::Shape::scattered, 2, 3, 2'000'000);
  const std::size_t before = peak = held;
  inarow::Game game(rules);
  double per_mark = 0;
  double worst = 0;
  for (const auto& move : moves) {
    game.play(move);
    per_mark = static_cast<double>(peak - before) / static_cast<double>(game.move_count());
    if (game.move_count() >= 10'000) worst = std::max(worst, per_mark);
  }
  fmt::print(
      "\n### Memory\n\nPeak while a game grows to {} marks: {:.1f} bytes a mark. At the worst "
      "moment after 10000 marks: {:.1f}.\n",
      game.move_count(), per_mark, worst);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
