// Ways around loops and arrays that are too large to run.
#pragma once

#include "lib/semantics/Loops.h"

namespace foldfuzz::semantics {

/// Whether RunOptions::longestLoop applies to the span.
bool isSummarized(State &state, const Span &span);

/// Runs one trip of the current op's loop, which stands for all: the counter is
/// any of the span, and what trips hand on, in values or in memory, is
/// anything. So the run is undefined wherever the real one is, and perhaps
/// elsewhere, and its values say nothing.
Yield summarize(State &state, const Span &span, ArrayRef<Val> carried,
                LoopBody body);

/// Whether an op in the regions of `op` may have an effect.
bool holdsEffects(Operation *op);

/// For a concrete run: `array`, asked once for each element, and only for those
/// in bounds.
Array memoized(State &state, const Array &array);

} // namespace foldfuzz::semantics
