// Each kind of atomic update, as the arith op of its name.
#include "lib/semantics/arith/Combine.h"

#include "lib/compat/Arith.h"
#include "lib/semantics/arith/Floats.h"

namespace foldfuzz::semantics {

static Val combineBits(State &state, arith::AtomicRMWKind kind, Type type,
                       const Term &a, const Term &b) {
  auto real = dyn_cast<FloatType>(type);
  Float x{a, real ? &real.getFloatSemantics() : nullptr}, y{b, x.format};
  auto checked = [&](const Float &result) {
    return Scalar{result.bits,
                  state.release(result.outOfRange,
                                "a result that its format cannot hold")};
  };
  using enum arith::AtomicRMWKind;
  switch (kind) {
  case assign:
    return b;
  case addi:
    return a + b;
  case muli:
    return a * b;
  case andi:
    return a & b;
  case ori:
    return a | b;
  case mins:
    return smin(a, b);
  case maxs:
    return smax(a, b);
  case minu:
    return umin(a, b);
  case maxu:
    return umax(a, b);
  case addf:
    return checked(x + y);
  case mulf:
    return checked(x * y);
  case minimumf:
    return minimum(x, y).bits;
  case maximumf:
    return maximum(x, y).bits;
  case minnumf:
    return minNumber(state, x, y);
  case maxnumf:
    return maxNumber(state, x, y);
  default:
    // A later release may have more kinds.
    if (kind != compat::xorKind)
      state.abandon("an update of the kind " + stringifyEnum(kind));
    return a ^ b;
  }
}

Scalar combine(State &state, arith::AtomicRMWKind kind, Type type,
               const Scalar &old, const Scalar &operand) {
  if (kind == arith::AtomicRMWKind::assign)
    return operand;
  using enum arith::AtomicRMWKind;
  bool wantsFloat = llvm::is_contained(
      {addf, mulf, minimumf, maximumf, minnumf, maxnumf}, kind);
  if (wantsFloat != isa<FloatType>(type)) {
    state.abandon("an update of the wrong kind for its type");
    return old;
  }
  Scalar result =
      combineBits(state, kind, type, old.bits, operand.bits).scalar();
  return {result.bits, result.poison | old.poison | operand.poison};
}

bool commutes(arith::AtomicRMWKind kind) {
  using enum arith::AtomicRMWKind;
  return !llvm::is_contained({assign, addf, mulf}, kind);
}

} // namespace foldfuzz::semantics
