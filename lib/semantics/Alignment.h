// The addresses of blocks, and what is promised about them.
#pragma once

#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

/// The `alignment` of `op` in bytes, or 0.
uint64_t alignmentOf(Operation *op);

/// The address in bytes that the offset of `view` counts from. A block is
/// aligned as it promises and as its elements need, and beyond that by chance.
Term pointerOf(State &state, const View &view);
Term isAligned(const Term &pointer, uint64_t alignment);

/// An access by `op` that breaks its `alignment` is undefined.
void requireAligned(State &state, Operation *op, const Val &base,
                    Indices indices, const Term &happens = Term::boolean(true));

} // namespace foldfuzz::semantics
