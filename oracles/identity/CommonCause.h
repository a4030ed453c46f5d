// Faults of passes that very many programs show, each in its own way. They are
// named after their cause, and not after the ops of their core.
#pragma once

#include "oracles/TargetExecutor.h"

namespace foldfuzz {

namespace cause {
/// A pass fails only on a private function that nothing calls.
constexpr const char *uncalled = "an uncalled function";
/// A pass hoists an op that is not speculatable out of a loop that may not run.
constexpr const char *speculation = "an op that is not speculatable";
} // namespace cause

/// `core` with its uncalled functions public. Empty if it has none.
std::string withoutUncalledFunctions(ModuleOp core);
/// Whether `output` has the ops of `core`, but one that is not speculatable has
/// left a loop that may not run.
bool speculatesUnsafely(ModuleOp core, ModuleOp output);

/// Whether all that a pass did wrong is to trust the claim that `helper` names.
bool trustsClaim(const Candidate &candidate);
/// Gives `finding` the key of that claim.
void nameAfterClaim(Finding &finding, const BugKey &claim);

/// The findings of `--claims` on a program, for one interface.
using ClaimCheck =
    function_ref<std::vector<Finding>(StringRef text, StringRef claim)>;

/// Renames `finding`, which is `candidate` with its core, if it needs arguments
/// that overlap, rests on a false range, or is the loss of a guarantee.
void nameAfterCommonCause(Finding &finding, const Candidate &candidate,
                          TargetExecutor &executor, ClaimCheck check);

/// Whether `finding` has such a name, which any step of its pass may earn.
bool hasCommonCause(const Finding &finding);

} // namespace foldfuzz
