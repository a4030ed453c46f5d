// The globals and callees that IR needs beside it.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/SetVector.h"

namespace foldfuzz {

/// Visits the symbols that the attributes of `op` itself name.
void forEachSymbolOf(Operation *op, function_ref<void(Operation *)> visit);

/// The symbols that `ops` and what they hold name, and those that these name.
SetVector<Operation *> symbolsReachedBy(ArrayRef<Operation *> ops);

/// A module like the one that `op` is directly in, with only `op` and the
/// symbols that it leads to.
OwningOpRef<ModuleOp> cloneWithSymbols(Operation *op);

/// Erases the symbols beside `root` that it does not lead to.
void keepOnlyWhatIsUsedBy(Operation *root);

} // namespace foldfuzz
