// Objects that a process shares with the children that it forks. Any of those
// may be killed at any instruction, so no reader may see half of a write.
#pragma once

#include "lib/support/LLVM.h"

#include "llvm/Support/ErrorHandling.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <optional>
#include <sys/mman.h>
#include <type_traits>

namespace foldfuzz {

/// A `T` of all zero bytes to begin with.
template <typename T>
class Shared {
  static_assert(std::is_trivially_destructible_v<T>);

public:
  Shared() {
    void *memory = mmap(nullptr, sizeof(T), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
      llvm::report_bad_alloc_error("cannot map shared memory");
    object = static_cast<T *>(memory);
  }
  Shared(const Shared &) = delete;
  Shared &operator=(const Shared &) = delete;
  ~Shared() { munmap(object, sizeof(T)); }

  T &operator*() const { return *object; }
  T *operator->() const { return object; }

private:
  T *object;
};

/// A string of bounded length, which is empty for as long as a write is
/// unfinished. While others may read it, it may only be given one text.
template <size_t Capacity>
class FixedString {
public:
  void assign(StringRef text) {
    size.store(0, std::memory_order_relaxed);
    std::atomic_signal_fence(std::memory_order_seq_cst);
    text = text.take_front(Capacity);
    llvm::copy(text, bytes);
    size.store(text.size(), std::memory_order_release);
  }
  StringRef str() const {
    return {bytes, std::min(size.load(std::memory_order_acquire), Capacity)};
  }

private:
  std::atomic<size_t> size;
  char bytes[Capacity];
};

/// The latest values that one process has written, for any number to read.
template <typename T, size_t Size>
class BroadcastRing {
public:
  void write(const T &value) {
    uint64_t count = written.load();
    slots[count % Size] = value;
    written.store(count + 1);
  }

  /// The value at `cursor`, which then moves on. A reader that has fallen far
  /// behind misses some.
  std::optional<T> read(uint64_t &cursor) const {
    while (cursor < written.load()) {
      T value = slots[cursor % Size];
      std::atomic_thread_fence(std::memory_order_acquire);
      // Otherwise the writer has come round to this slot.
      if (written.load() - cursor++ < Size)
        return value;
    }
    return std::nullopt;
  }

private:
  std::atomic<uint64_t> written;
  std::array<T, Size> slots;
};

} // namespace foldfuzz
