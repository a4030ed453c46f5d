// The part of verification that MLIR does only for a whole module.
#pragma once

#include "lib/support/LLVM.h"

namespace foldfuzz {

/// Whether each op in `root`, which otherwise verifies, agrees with the symbols
/// that it names. Some ops check much else at that time.
bool fitsItsSymbols(Operation *root);

} // namespace foldfuzz
