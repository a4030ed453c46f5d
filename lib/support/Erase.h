// Erases deeply nested IR in linear time.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz {

/// Erases all that `root` holds, innermost first. MLIR's destructors would walk
/// it again at each level. Nothing outside `root` may use any of it.
inline void eraseNested(Operation *root) {
  root->dropAllReferences();
  root->walk([&](Operation *op) {
    if (op != root)
      op->erase();
  });
}

} // namespace foldfuzz
