// Erases deeply nested IR in linear time.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Operation.h"
#include "mlir/IR/OwningOpRef.h"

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

/// An OwningOpRef that ends with `eraseNested`.
template <typename Op>
struct OwnedNest : OwningOpRef<Op> {
  OwnedNest(OwningOpRef<Op> op) : OwningOpRef<Op>(std::move(op)) {}
  ~OwnedNest() {
    if (*this)
      eraseNested(this->get());
  }
};

} // namespace foldfuzz
