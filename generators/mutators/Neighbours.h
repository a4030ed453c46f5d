// The ops around one op, which a rule that is rooted there may look at.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/MapVector.h"

namespace foldfuzz {

/// The ops within `reach` of `root`, each with its distance. A step leads to a
/// producer, to a user, to another user of a buffer, to a parent, or to all
/// that an op holds or branches to. The constants of these ops are at no
/// further distance.
llvm::MapVector<Operation *, unsigned> neighboursOf(Operation *root,
                                                    unsigned reach);

} // namespace foldfuzz
