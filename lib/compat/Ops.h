// Building ops that the MLIR at hand may lack.
#pragma once

#include "lib/compat/AbsentOp.h"
#include "lib/support/LLVM.h"

#include "mlir/IR/Builders.h"

namespace foldfuzz::compat {

/// Builds an op that is named by a string. If this MLIR lacks it, another op
/// gives the results instead.
Operation *create(OpBuilder &builder, const OperationState &state);

/// Whether the build has left out a source that did not compile.
bool isAnythingLeftOut();

} // namespace foldfuzz::compat
