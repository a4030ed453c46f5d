// The globals and callees that IR needs beside it.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/SetVector.h"

namespace foldfuzz {

/// Visits the symbols that the attributes of `op` itself name.
void forEachSymbolOf(Operation *op, function_ref<void(Operation *)> visit);

/// The symbols that `ops` and what they hold name, and those that these name.
SetVector<Operation *> symbolsReachedBy(ArrayRef<Operation *> ops);

} // namespace foldfuzz
