// Tests functions that are too large to run, a few elements at a time.
#pragma once

#include "oracles/refinement/Definedness.h"
#include "oracles/refinement/Testing.h"

namespace foldfuzz::refinement {

/// Adds to `trials`, which found the pair too large. Its runs spend about
/// `fuel`.
void testAtRealSizes(const RefinementQuery &query, const Mentions &mentions,
                     const RunOptions &options, int64_t fuel,
                     Definedness &definedness, Trials &trials,
                     bool patternsOnly = false);

} // namespace foldfuzz::refinement
