// Makes the types of shape-changing ops agree with their edited operands.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz {

/// The type that the one result of `op` should have, nearest to the one that it
/// has. Null for an op that is not known, or whose operands admit none.
Type inferResultType(Operation *op);

/// The type that the first operand of `op` should have where it follows from
/// the op, as for the source of an `insert_slice`. Otherwise null.
Type inferSourceType(Operation *op);

/// Corrects the result type of `op` and then, if that changes it, of its users.
/// A source is corrected if it is a block argument.
void propagateTypes(Operation *op);

/// Infers every type under `root` again, in the order of the text, and updates
/// the signatures. It also asks ops that it does not know, if they are invalid
/// as they stand, so it may crash in their code.
void inferAllTypes(Operation *root);

} // namespace foldfuzz
