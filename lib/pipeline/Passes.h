// Runs pass pipelines with the MLIR that foldfuzz was built with.
#pragma once

#include "lib/pipeline/Pipeline.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/PassManager.h"

namespace foldfuzz {

/// Makes upstream's passes known by name. It may be called again.
void registerUpstreamPasses();

/// An error says why our MLIR cannot run `pipeline`.
Error checkOwnPipeline(const Pipeline &pipeline, MLIRContext &context);

/// Makes `passes` those of `pipeline`, which is anchored on the module.
Error loadPasses(StringRef pipeline, PassManager &passes);

/// Leaves the result unverified. An error, which may be empty, is the reason
/// that a pass gave for declining.
Error runPasses(ModuleOp module, StringRef pipeline);

/// Whether `pass` is on the list of those that a crash reproducer may ask for.
bool isAllowed(const Pass &pass);
/// A stored finding may also name the user's own passes, which no list can
/// know. Those are run unless their text speaks of files.
bool isAllowedIfStored(const Pass &pass);

} // namespace foldfuzz
