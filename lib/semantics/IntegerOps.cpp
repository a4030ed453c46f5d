// Division and comparison.
#include "lib/semantics/IntegerOps.h"

namespace foldfuzz::semantics {

void requireDivisor(Lane &lane) {
  lane.state.undefinedIf(lane.isPoison(1), "the divisor is poison");
  lane.state.undefinedIf(lane[1] == 0, "the divisor is zero");
}

Term divisionOverflows(Lane &lane) {
  return (lane[1] == -1) & (lane.isPoison(0) | isSignedMin(lane[0]));
}

Term signedRemainder(Lane &lane) {
  requireDivisor(lane);
  lane.state.unspecifiedIf(divisionOverflows(lane), "the division overflows");
  return srem(lane[0], lane[1]);
}

Term shiftOverflows(const Term &a, const Term &amount, Sign sign) {
  Term shifted = shl(a, amount);
  return a !=
         (sign == Sign::Signed ? ashr(shifted, amount) : lshr(shifted, amount));
}

Term compare(arith::CmpIPredicate predicate, const Term &a, const Term &b) {
  using enum arith::CmpIPredicate;
  switch (predicate) {
  case eq:
    return a == b;
  case ne:
    return a != b;
  case slt:
    return semantics::slt(a, b);
  case sle:
    return semantics::sle(a, b);
  case sgt:
    return semantics::sgt(a, b);
  case sge:
    return semantics::sge(a, b);
  case ult:
    return semantics::ult(a, b);
  case ule:
    return semantics::ule(a, b);
  case ugt:
    return semantics::ugt(a, b);
  case uge:
    return semantics::uge(a, b);
  }
  llvm_unreachable("not a predicate");
}

} // namespace foldfuzz::semantics
