// The choice between our own MLIR and that of another program.
#pragma once

#include "lib/pipeline/OptProgram.h"
#include "lib/tracing/Optimizer.h"

namespace foldfuzz {

/// That of `program` if there is one and it has an agent, or else our own.
std::unique_ptr<Optimizer>
makeOptimizer(MLIRContext &context,
              const std::optional<OptProgram> &program = std::nullopt);

/// Gives `program` its agent, from `plugin` unless that is empty. Without a
/// plugin, it is no error if the program has none of its own.
Error startAgent(OptProgram &program, StringRef plugin);

} // namespace foldfuzz
