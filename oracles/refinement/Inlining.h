// Copies of functions with the bodies of their callees in place of the calls.
#pragma once

#include "oracles/refinement/Excerpts.h"

namespace foldfuzz::refinement {

/// A pair that means what `query` does, or null if no call can be inlined.
std::unique_ptr<ExcerptPair> inlineCalls(const RefinementQuery &query);

} // namespace foldfuzz::refinement
