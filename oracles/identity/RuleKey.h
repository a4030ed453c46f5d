// The key of a fault in a fold or a pattern.
#pragma once

#include "oracles/TargetExecutor.h"

namespace foldfuzz {

/// Adds to the key what the guilty step itself tells.
void narrowKey(Candidate &candidate, const Step &step);

/// The cause that `candidate` has once reruns, with one operand changed, have
/// told which unusual one it needs. `source` and `plan` showed it.
BugKey keyByTriggers(const Candidate &candidate, TargetExecutor &executor,
                     const Source &source, RunPlan plan);

/// `key`, which `keyByTriggers` gave, with what the step's evidence adds and
/// the first trait that reruns show the fault to need.
BugKey keyByEvidence(const Candidate &candidate, BugKey key,
                     TargetExecutor &executor, const Source &source,
                     RunPlan plan);

} // namespace foldfuzz
