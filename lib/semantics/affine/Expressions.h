// The values of affine expressions.
#pragma once

#include "lib/semantics/State.h"

#include "mlir/IR/AffineMap.h"

namespace foldfuzz::semantics {

constexpr const char *affineOverflow = "an affine expression overflows";

/// A divisor that is not positive is unspecified. Signed overflow is assumed
/// away in both functions, since simplification reorders terms.
Term evaluate(State &state, AffineExpr expression, ArrayRef<Term> dimensions,
              ArrayRef<Term> symbols);
/// Each result of `map`. The operands are the dimensions and then the symbols.
Terms evaluate(State &state, AffineMap map, ArrayRef<Term> operands);

/// Sums and products under the same rule of overflow.
Term affineAdd(State &state, const Term &a, const Term &b);
Term affineMul(State &state, const Term &a, const Term &b);

} // namespace foldfuzz::semantics
