// Whether a difference holds for everything that the source may do.
#pragma once

#include "oracles/refinement/Comparison.h"

namespace foldfuzz::refinement {

struct Confirmed {
  Difference difference;
  /// Under which a comparison shows that difference first.
  Comparison::Options options;
};

/// A difference that stays however the source chooses, however its approximate
/// functions round, and in whatever order its reductions run. `seen` compared
/// the two functions on the concrete `inputs`. Adds the fuel that further runs
/// take to `steps`.
std::optional<Confirmed> confirm(const RefinementQuery &query,
                                 const Comparison &seen, Inputs &inputs,
                                 const RunOptions &options, uint64_t &steps);

} // namespace foldfuzz::refinement
