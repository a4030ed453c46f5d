// The key of a fault in a pass. It comes from the step at fault, if that is
// known, and from the fault's core: the smallest program that fails alike.
#pragma once

#include "lib/findings/Candidate.h"

#include "mlir/IR/BuiltinOps.h"

namespace foldfuzz {

/// Sets the op of `finding` to the root of `core`, and adds to its key what
/// else the core holds.
void nameAfterCore(Finding &finding, ModuleOp core);

/// The key of a fault of a traced pass, as far as the guilty step tells it.
BugKey keyOfStep(const Candidate &candidate);
/// The same, with what `core` adds. It may find that another op is guilty than
/// the one that the step was rooted at.
void nameAfterStep(Candidate &candidate, ModuleOp core);

/// Adds to the key the traits of the whole `program`. Those that its core keeps
/// will tell the fault from the others of its pass.
void addTraits(Candidate &candidate, ModuleOp program);

/// Whether an affine map under `op` multiplies or divides by a variable. MLIR's
/// analyses take another path for those.
bool hasSemiAffineMap(Operation *op);

/// Whether `text` has every op that `finding` is named after.
bool hasOpsOf(const Finding &finding, StringRef text);

/// Whether `found` fails as `wanted` does, as far as symptoms tell.
bool failsAlike(const Finding &found, const Finding &wanted);

/// Whether only `found` needs arguments that overlap. Nearly any program that a
/// pass reorders fails so, and a search must not end up there.
bool slipsToOverlap(const Finding &found, const Finding &wanted);

} // namespace foldfuzz
