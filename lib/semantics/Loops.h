// Loops that count.
#pragma once

#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

/// From `low` up to, but not including, `high`.
struct Span {
  Term low, high, step;
  Sign sign = Sign::Signed;
  /// Whether any of the three is poison.
  Term poison;
};

using LoopBody = function_ref<Yield(Indices, ArrayRef<Val> carried)>;

/// Runs `body` for each value of the span. A step that is not positive is
/// undefined, and a counter that overflows is unspecified.
Yield runCounted(State &state, const Span &span, ArrayRef<Val> carried,
                 LoopBody body);

/// The same for each point of several spans, in an order that is not promised.
/// What is wrong with a span after an empty one is left unjudged, as a nest of
/// loops would never look at it.
Yield runParallel(State &state, ArrayRef<Span> spans, ArrayRef<Val> carried,
                  LoopBody body);

/// The same for a loop whose iterations are threads, between which a race is
/// undefined. If its order shows, the inputs say which way it runs. `reduces`
/// says that it does in what is carried.
Yield runThreads(State &state, Operation *loop, ArrayRef<Span> spans,
                 ArrayRef<Val> carried, bool reduces, LoopBody body);

/// The arguments of a body that takes its indices and then what is carried.
Vals bodyArguments(Indices indices, ArrayRef<Val> carried);

} // namespace foldfuzz::semantics
