// The float operations of arith that reductions and atomics share.
#pragma once

#include "lib/semantics/State.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace foldfuzz::semantics {

/// `minnumf` and `maxnumf`: a NaN loses. Which zero wins is free, and so is
/// whether a signaling NaN does.
Scalar minNumber(State &state, const Float &a, const Float &b);
Scalar maxNumber(State &state, const Float &a, const Float &b);

Term compare(arith::CmpFPredicate predicate, const Float &a, const Float &b);

} // namespace foldfuzz::semantics
