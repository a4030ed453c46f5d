// What the death of an executor says of the target that it ran.
#pragma once

#include "lib/findings/Candidate.h"
#include "lib/isolation/Executor.h"
#include "lib/tracing/FencedConstants.h"

namespace foldfuzz {

/// The death of a target as a candidate, which nobody is blamed for yet.
Candidate candidateOf(const Death &death);

/// Has the candidate of a death tell what was misread, if anything.
void explainOverread(Overread overread, Candidate &candidate);

} // namespace foldfuzz
