// Helpers of LLVM that older releases lack. CMake then includes this ahead of
// every source file. A real helper hides the one here.
#pragma once

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/ScopeExit.h"

#include <numeric>

// NOLINTBEGIN(readability-identifier-naming)
namespace llvm {
namespace absent {

template <typename Range, typename Sum, typename Add = std::plus<>>
Sum accumulate(Range &&range, Sum first, Add add = {}) {
  return std::accumulate(adl_begin(range), adl_end(range), first, add);
}

template <typename Range>
auto sum_of(Range &&range) {
  return absent::accumulate(range, std::decay_t<decltype(*adl_begin(range))>());
}

template <typename Callable>
struct scope_exit : detail::scope_exit<Callable> {
  explicit scope_exit(Callable callable)
      : detail::scope_exit<Callable>(std::move(callable)) {}
};

} // namespace absent
using namespace absent;
} // namespace llvm
// NOLINTEND(readability-identifier-naming)
