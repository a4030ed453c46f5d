// The order in which a pair is tested, proved and taken apart.
#pragma once

#include "oracles/refinement/Prover.h"

namespace foldfuzz::refinement {

/// Judges a pair at one width of `index`. All that is costly waits until
/// samples and the solver have left the whole pair open.
RefinementResult search(const RefinementQuery &query, const Mentions &mentions,
                        unsigned indexWidth, const RefinementLimits &limits,
                        Solver &solver);

} // namespace foldfuzz::refinement
