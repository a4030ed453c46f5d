// Finds the step inside a pass that is to blame for the pass's result.
//
// The pass runs twice: untouched, as `mlir-opt` runs it, and then traced. What
// the first run shows is a fault. Most of what the second shows only explains
// it.
#pragma once

#include "oracles/TargetExecutor.h"

namespace foldfuzz {

/// Adds to `whole`, the result of `plan` on `source`, what a trace tells: each
/// candidate's pattern and op, the steps that are wrong by themselves, and the
/// functions that are proved step by step. Given `onlyPattern`, it checks the
/// refinement of no other. It does nothing if the target cannot be traced.
void blameSteps(RunResult &whole, TargetExecutor &executor,
                const Source &source, const RunPlan &plan,
                StringRef onlyPattern = "");

/// The target of `finding`, with only the pass at fault.
TargetSpec guiltyPassOf(const Finding &finding);

} // namespace foldfuzz
