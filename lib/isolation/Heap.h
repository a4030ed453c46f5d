// Takes the luck out of what a fault finds on the heap.
//
// This also replaces `malloc` and `aligned_alloc`, and so `new`, by versions
// that fill what they hand out. A read of uninitialized memory then gives the
// same bytes in every process: zeros, as mostly in a fresh `mlir-opt`, or the
// byte that FOLDFUZZ_HEAP_FILL gives as a number.
#pragma once

#include <cstdint>

namespace foldfuzz {

/// Makes later allocations land in other places for each `seed`. Forks of one
/// process would otherwise all repeat one layout.
void shiftHeap(uint64_t seed);

} // namespace foldfuzz
