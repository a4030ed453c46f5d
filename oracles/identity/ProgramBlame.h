// Finds the pattern or fold that is to blame inside another program, from the
// outside.
#pragma once

#include "oracles/CheckOptions.h"

namespace foldfuzz {

/// The `pattern` of `finding`, which has its core, its op and a target with
/// only the guilty pass. `core` is that core, parsed. Empty if the program
/// cannot tell, or if what it tells leaves doubt.
std::string blameInProgram(const Finding &finding, ModuleOp core,
                           MLIRContext &context, const CheckOptions &options);

} // namespace foldfuzz
