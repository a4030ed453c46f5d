// Changes to one op of any dialect. None of them folds.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz {

/// The ops under `root` in the order of the text, without `root` itself.
SmallVector<Operation *> opsUnder(Operation *root);
/// Whether `test` holds of `root` and of every op under it, innermost first.
bool allOps(Operation *root, function_ref<bool(Operation *)> test);
/// The results and block arguments under `root`, in the order of the text.
SmallVector<Value> valuesUnder(Operation *root);
/// The values that `point` may use, nearest first.
SmallVector<Value> valuesBefore(Operation *point);
/// The values from outside that `op` and its regions use, each once.
SmallVector<Value> inputsOf(Operation *op);

/// Whether `op` ends its block, as an unregistered op may.
bool endsBlock(Operation *op);

/// The attributes of `op`, inherent ones too, but for its segment sizes.
SmallVector<NamedAttribute> attributesOf(Operation *op);

/// Erases an operand, and keeps the segment sizes true.
void eraseOperand(Operation *op, unsigned index);

/// Replaces `op` by a twin that has these attributes, and the defaults of the
/// others.
Operation *withAttributes(Operation *op, const NamedAttrList &attributes);
/// Replaces `op` by a twin without one result, which has no uses.
Operation *withoutResult(Operation *op, unsigned index);

/// Erases `op`, and changes its function so that the rest stays alive: results
/// that were used become unknown values, and values that only `op` used are
/// returned.
void cutOut(Operation *op);

} // namespace foldfuzz
