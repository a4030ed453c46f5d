// Tells whether what showed in a pass is a fault of canonicalization: of a
// fold, which nearly every pass calls, or of a pattern that the pass has
// borrowed.
#pragma once

#include "oracles/TargetExecutor.h"

namespace foldfuzz {

/// The findings of canonicalization, in all its variants, on a program. If a
/// rule is given, the refinement of no other need be checked.
using PlainCheck =
    function_ref<std::vector<Finding>(StringRef text, StringRef onlyRule)>;

/// The finding that canonicalization makes of the step at fault, if any.
std::optional<Finding> plainFindingOfStep(const Candidate &candidate,
                                          PlainCheck check);

/// For a folder that changed its op without saying so, when an analysis asked
/// it: the finding that canonicalization makes where such a folder also reports
/// failure. `named` is `candidate` with its core.
std::optional<Finding> findingOfSpoilingFold(const Candidate &candidate,
                                             const Finding &named,
                                             TargetExecutor &executor);

/// For a rule that is no step of its own, as in `createOrFold` or an analysis:
/// a finding of canonicalization without whose rule the core of `finding`
/// passes.
std::optional<Finding> plainFindingOfCore(const Finding &finding,
                                          TargetExecutor &executor,
                                          PlainCheck check);

/// Whether the MLIR under test fails on the core of `finding` in the same way
/// if it only canonicalizes.
bool canonicalizationFailsAlike(const Finding &finding,
                                TargetExecutor &executor);

/// For a `finding` of another program: the one that our own canonicalization
/// makes of its core, by the same rule.
std::optional<Finding> plainFindingOfProgram(const Finding &finding,
                                             TargetExecutor &executor,
                                             PlainCheck check);

/// For a `finding` of another program, if it is an encoding that a pattern for
/// several ops has lost: the key that the fault has in canonicalization.
std::optional<BugKey> keyOfGenericPattern(const Finding &finding,
                                          MLIRContext &context);

/// Makes `finding` the fault that `plain` is.
void nameAfterRule(Finding &finding, const Finding &plain);

} // namespace foldfuzz
