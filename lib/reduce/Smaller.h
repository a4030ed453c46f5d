// The numbers that are worth trying in place of another.
#pragma once

#include "lib/support/LLVM.h"

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"

namespace foldfuzz {

/// Nearer to zero than `number`, the nearest first.
SmallVector<APInt> smallerThan(const APInt &number);
SmallVector<int64_t> smallerThan(int64_t number);

} // namespace foldfuzz
