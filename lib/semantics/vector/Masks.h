// The mask that a `vector.mask` puts on the op inside it.
#pragma once

#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

/// Which lanes of an op run. Without an array, all do.
struct Mask {
  std::optional<Array> lanes;

  Scalar at(Indices lane) const {
    return lanes ? lanes->at(lane).scalar() : Scalar{Term::boolean(true), {}};
  }
  Term isOn(Indices lane) const { return at(lane).bits; }
};

/// The mask in an operand that may be absent.
Mask maskOf(State &state, Value value);
Mask maskAround(State &state, Operation *op);
std::optional<Array> passthruAround(State &state, Operation *op);

/// `mask`, for an op that reads or writes under it. A poison lane is
/// unspecified.
Mask requireDefined(State &state, Mask mask);

/// As `arith.select`, computing only what is needed.
Val blend(State &state, const Scalar &condition, function_ref<Val()> on,
          function_ref<Val()> off);

/// Visits the lanes of a vector in row-major order, while the run lasts.
void forEachLane(State &state, ArrayRef<Term> sizes,
                 function_ref<void(Indices)> visit);

} // namespace foldfuzz::semantics
