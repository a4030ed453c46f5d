// What a program holds that no real one does.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz {

/// No real size, stride or index is further from zero than this.
constexpr int64_t largestOrdinaryIndex = int64_t(1) << 36;

/// One phrase, such as "poison", for each such thing under `root`.
SmallVector<StringRef> odditiesOf(Operation *root);

} // namespace foldfuzz
