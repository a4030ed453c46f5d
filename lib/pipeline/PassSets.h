// Named sets of passes, which are tested in turn.
#pragma once

#include "lib/support/LLVM.h"

#include <string>
#include <vector>

namespace foldfuzz {

/// For each pass that `names` stands for, a pipeline for each choice of its
/// options. A name is "simplify", for all the passes that fold or simplify
/// within a level, or one of those. Passes that this MLIR lacks are left out.
Expected<std::vector<std::vector<std::string>>>
passesNamed(ArrayRef<std::string> names, MLIRContext &context);

} // namespace foldfuzz
