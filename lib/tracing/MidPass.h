// Questions about IR in the middle of a pass, where it need not be valid.
#pragma once

#include "lib/tracing/Shadow.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace foldfuzz {

/// Whether `module` has an op at this address, which is not read.
bool holds(ModuleOp module, const void *op);

/// Whether an op uses what is no longer in `module`. It reads none of that.
bool hasDanglingUse(ModuleOp module);

/// `op` itself, or the function around it; null if there is none.
FunctionOpInterface functionOf(Operation *op);

/// Whether the oracles can tell all that `change` means from the ops that it
/// replaces. They cannot if it only adds effects, or touches other symbols.
bool isSelfContained(const Change &change, const Shadow &shadow);

} // namespace foldfuzz
