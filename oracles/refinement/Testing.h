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
  /// How many runs got to their end with the source defined.
  unsigned finished = 0;
  /// Some run was too long, or had too many elements to test them all.
  bool wasLarge = false;
  /// A difference was seen where the source could not be shown to be defined.
  bool isUnconfirmed = false;
};

/// Starts no more runs once they have spent `fuel` in all. `prove` is tried as
/// soon as one has left the source defined, and its proof spares the rest.
Trials test(const RefinementQuery &query, const Mentions &mentions,
            const RunOptions &options, uint64_t fuel = UINT64_MAX,
            function_ref<std::optional<RefinementResult>()> prove = nullptr);

/// The fuel that both runs spent.
uint64_t stepsOf(const Comparison &comparison);

/// Why one of the two runs says nothing, as `Tested` or `Unsupported`.
std::optional<RefinementResult> whyAbandoned(const Comparison &comparison);

/// The note of a verdict that is `Bounded` by the tolerance.
std::string toleranceNote();

} // namespace foldfuzz::refinement
