// Names a fault of a whole pass. There is no rule to blame, so the name comes
// from its core: the smallest program that fails alike.
#pragma once

#include "lib/findings/Finding.h"

#include "mlir/IR/BuiltinOps.h"

namespace foldfuzz {

/// Sets the op of `finding` to the root of `core`, adds to its cause what else
/// the core holds, and signs it.
void nameAfterCore(Finding &finding, ModuleOp core);

/// Whether `text` has every op that `finding` is named after.
bool hasOpsOf(const Finding &finding, StringRef text);

} // namespace foldfuzz
