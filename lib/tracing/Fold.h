// Folding one op, as the greedy driver does it.
#pragma once

#include "lib/tracing/FencedConstants.h"

#include "mlir/IR/PatternMatch.h"

namespace foldfuzz {

/// Folds `op` and puts the results in its place. Unless it folded in place,
/// `types` gets the type of each value that it gave; they are null if it gave
/// too few, too many or null ones, and `op` then stays. If `poison` is in a
/// Scope, its copy does not get into the IR.
LogicalResult foldAndReplace(Operation *op, PatternRewriter &rewriter,
                             SmallVectorImpl<Type> &types,
                             const FencedConstants &constants);

} // namespace foldfuzz
