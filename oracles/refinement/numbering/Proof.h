// Proves a rewrite of loops that are too long for the solver, if it computes
// the same expressions, in whichever order and through whichever buffers.
#pragma once

#include "oracles/refinement/Refinement.h"

namespace foldfuzz::refinement {

/// Proved, Bounded or Vacuous, for an `index` of 64 bits. It refutes nothing.
/// A bounded proof may be for sizes and indices of at most `smallSize`.
std::optional<RefinementResult> proveByNumbering(const RefinementQuery &query,
                                                 unsigned smallSize);

} // namespace foldfuzz::refinement
