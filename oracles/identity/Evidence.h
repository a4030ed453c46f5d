// What the guilty step of a fold or a pattern tells of its cause.
#pragma once

#include "lib/target/Rewrite.h"

namespace foldfuzz {

/// `candidate` is what the oracles made of `step`. It rests on the IR alone, so
/// it is the same in every build.
StepEvidence evidenceOf(const Candidate &candidate, const Step &step);

/// Whether a fault with that kind and cause is told apart by needing `trait`.
bool mayNeed(const Candidate &candidate, StringRef trait);

/// A constant that a fold gave, whose elements are right but for their type.
Operation *misfitConstantOf(const Step &step);

/// Whether the oracle has already named the branch of the rule.
bool hasBranch(const BugKey &key);

} // namespace foldfuzz
