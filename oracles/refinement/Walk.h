// Finds the sizes and indices on which a source is defined.
#pragma once

#include "lib/semantics/Solver.h"
#include "oracles/refinement/Testing.h"

namespace foldfuzz::refinement {

/// Few independent draws of sizes, offsets and strides give a slice in bounds.
/// This changes one or two at a time, and keeps a change unless the source then
/// fails sooner: so it climbs to a defined input, and then stays among those.
/// Adds to `trials`.
void walk(const RefinementQuery &query, const Mentions &mentions,
          const RunOptions &options, unsigned moves, Solver &solver,
          Trials &trials);

} // namespace foldfuzz::refinement
