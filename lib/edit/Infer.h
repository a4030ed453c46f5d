// Makes the types of shape-changing ops agree with their edited operands.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz {

/// The type that the one result of `op` should have, nearest to the one that it
/// has. Null for an op that is not known, or whose operands admit none.
Type inferResultType(Operation *op);

/// Corrects the result type of `op` and then, if that changes it, of its users.
/// Where it is an operand's type that follows from the op, as for the source of
/// an `insert_slice`, a block argument in that place is corrected.
void propagateTypes(Operation *op);

} // namespace foldfuzz
