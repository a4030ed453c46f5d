// An object that a process shares with the children that it forks.
#pragma once

#include "llvm/Support/ErrorHandling.h"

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

} // namespace foldfuzz
