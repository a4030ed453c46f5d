// The first half of a check: concrete inputs.
#pragma once

#include "oracles/refinement/Comparison.h"
#include "oracles/refinement/Samples.h"

namespace foldfuzz::refinement {

struct Trials {
  /// `Tested` or `Unsupported` if the solver may know more.
  RefinementResult result;
  /// Some input left the source defined, so a proof is not vacuous.
  bool sawDefined = false;
};

Trials test(const RefinementQuery &query, const Mentions &mentions,
            const RunOptions &options);

/// Why one of the two runs says nothing, as `Tested` or `Unsupported`.
std::optional<RefinementResult> whyAbandoned(const Comparison &comparison);

/// The note of a verdict that is `Bounded` by the tolerance.
std::string toleranceNote();

} // namespace foldfuzz::refinement
