// The key of a fault in a whole pass. There is no rule to blame, so it comes
// from the fault's core: the smallest program that fails alike.
#pragma once

#include "lib/findings/Finding.h"

#include "mlir/IR/BuiltinOps.h"

namespace foldfuzz {

/// Sets the op of `finding` to the root of `core`, and adds to its key what
/// else the core holds.
void nameAfterCore(Finding &finding, ModuleOp core);

/// Whether `text` has every op that `finding` is named after.
bool hasOpsOf(const Finding &finding, StringRef text);

/// Whether `found` fails as `wanted` does, as far as symptoms tell.
bool failsAlike(const Finding &found, const Finding &wanted);

} // namespace foldfuzz
