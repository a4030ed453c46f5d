// The integer operations that more than one dialect has.
#pragma once

#include "lib/semantics/Elementwise.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace foldfuzz::semantics {

/// `Function` of the two operands, for an op that adds nothing to it.
template <Term (*Function)(const Term &, const Term &)>
Term plain(Lane &lane) {
  return Function(lane[0], lane[1]);
}

/// A divisor that is zero or poison is undefined.
void requireDivisor(Lane &lane);
/// Whether a signed division is, or for a poison dividend may be, MIN / -1.
Term divisionOverflows(Lane &lane);

template <Term (*Divide)(const Term &, const Term &)>
Term unsignedDivision(Lane &lane) {
  requireDivisor(lane);
  return Divide(lane[0], lane[1]);
}

template <Term (*Divide)(const Term &, const Term &)>
Term signedDivision(Lane &lane) {
  requireDivisor(lane);
  lane.state.undefinedIf(divisionOverflows(lane), "the division overflows");
  return Divide(lane[0], lane[1]);
}

Term signedRemainder(Lane &lane);

/// An amount of the width or more gives poison.
template <Term (*Shift)(const Term &, const Term &)>
Term shift(Lane &lane) {
  lane.poisonIf(uge(lane[1], lane[1].width()));
  return Shift(lane[0], lane[1]);
}

/// Whether a shift to the left loses a bit.
Term shiftOverflows(const Term &a, const Term &amount, Sign sign);

template <Sign Extension>
Term integerCast(Lane &lane) {
  return resize(lane[0], lane.width(), Extension);
}

Term compare(arith::CmpIPredicate predicate, const Term &a, const Term &b);

} // namespace foldfuzz::semantics
