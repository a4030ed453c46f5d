// Gives ops the meaning that users have added, by expanding them in a copy.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/OwningOpRef.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace foldfuzz::refinement {

struct Expanded {
  FunctionOpInterface function;
  /// Holds `function`, unless there was nothing to expand.
  OwningOpRef<Operation *> copy;
};

/// `function`, with the ops of its module expanded. An error names the op whose
/// semantics are broken.
Expected<Expanded> expand(FunctionOpInterface function);

} // namespace foldfuzz::refinement
