// Small programs that each hold one op of a larger one.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/BuiltinOps.h"

#include <string>
#include <vector>

namespace foldfuzz {

/// For each op in a function: the op with its constants, and then with more and
/// more of what feeds it. Other operands become arguments, and its results are
/// returned. Gives the valid ones as text, each once, with the fewest ops
/// first. The cost is quadratic in the size of `module`.
std::vector<std::string> cutsOf(ModuleOp module);

} // namespace foldfuzz
