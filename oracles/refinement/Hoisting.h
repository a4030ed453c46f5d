// Undefined behaviour that a pass adds by trusting what an op says of itself.
#pragma once

#include "lib/semantics/State.h"
#include "oracles/refinement/Refinement.h"

namespace foldfuzz::refinement {

/// For what went wrong in a concrete run of the rewritten function: the key of
/// the disputed claim that its op is safe to speculate, if the rewrite has
/// moved that op out of a region.
std::optional<BugKey> claimBehind(const semantics::Condition &fault,
                                  const RefinementQuery &query);

} // namespace foldfuzz::refinement
