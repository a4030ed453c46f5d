#include "lib/isolation/Heap.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <random>

namespace foldfuzz {

/// A wild size must not cost the time to touch all of its pages.
constexpr size_t mostFilled = size_t{256} << 10;

/// The C library's M_PERTURB would miss the small chunks that it caches.
static void *filled(void *memory, size_t size) {
  static const int byte = [] {
    const char *chosen = std::getenv("FOLDFUZZ_HEAP_FILL");
    return chosen ? static_cast<int>(std::strtol(chosen, nullptr, 0)) : 0;
  }();
  return memory ? std::memset(memory, byte, std::min(size, mostFilled))
                : nullptr;
}

void shiftHeap(uint64_t seed) {
  std::mt19937_64 random(seed);
  // They are never freed, and must not be optimized away.
  [[maybe_unused]] static void *volatile kept;
  for (size_t size = 16; size <= 4096; size += size < 256 ? 16 : size / 4)
    for (uint64_t count = random() % 4; count > 0; --count)
      kept = std::malloc(size);
}

} // namespace foldfuzz

// They are weak, so that a sanitizer's or a linked allocator's are preferred.
extern "C" [[gnu::weak]] void *malloc(size_t size) noexcept {
  static const auto next =
      reinterpret_cast<void *(*)(size_t)>(dlsym(RTLD_NEXT, "malloc"));
  return foldfuzz::filled(next(size), size);
}

extern "C" [[gnu::weak]] void *aligned_alloc(size_t alignment,
                                             size_t size) noexcept {
  static const auto next = reinterpret_cast<void *(*)(size_t, size_t)>(
      dlsym(RTLD_NEXT, "aligned_alloc"));
  return foldfuzz::filled(next(alignment, size), size);
}
