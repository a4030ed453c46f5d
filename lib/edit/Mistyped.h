// Ops that verify, although their types contradict their documentation.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz {

/// Whether the types of `op` disagree with each other or with its
/// attributes, where its verifier fails to compare them. Such an op has no
/// meaning for a rewrite to keep.
bool isMistyped(Operation *op);

} // namespace foldfuzz
