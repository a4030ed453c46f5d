// The bodies of linalg's named ops, which follow from their types and
// attributes, and are not printed.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz {

bool hasImpliedBody(Operation *op);

/// Builds each such body under `root` again, as the parser would. Where there
/// can be none, the op is left invalid.
void rebuildImpliedBodies(Operation *root);

} // namespace foldfuzz
