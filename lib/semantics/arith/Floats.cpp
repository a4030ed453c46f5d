// arith: float arithmetic and comparison.
#include "lib/semantics/arith/Floats.h"

#include "lib/semantics/Elementwise.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace foldfuzz::semantics {
namespace {

using namespace arith;

template <Float (*Compute)(const Float &, const Float &)>
Term binary(Lane &lane) {
  return computeFloat(lane,
                      [](ArrayRef<Float> x) { return Compute(x[0], x[1]); });
}

/// `ofZeros` is the usual result for two zeros of different signs.
Scalar preferNumber(State &state, const Float &a, const Float &b,
                    const Float &ofNumbers, const Float &ofZeros) {
  Term zeros = isZero(a) & isZero(b) & (isNegative(a) != isNegative(b));
  Scalar zero = state.choose(zeros, {ofZeros.bits, {}}, (-ofZeros).bits,
                             "the sign of a zero");
  Term isFree =
      state.release((isSignaling(a) & !isNaN(b)) | (isSignaling(b) & !isNaN(a)),
                    "what a signaling NaN does");
  Float result = ite(zeros, Float{zero.bits, a.format}, ofNumbers);
  return {ite(isNaN(a), b, ite(isNaN(b), a, result)).bits,
          zero.poison | isFree};
}

template <Scalar (*Pick)(State &, const Float &, const Float &)>
Term number(Lane &lane) {
  Scalar result = Pick(lane.state, lane.real(0), lane.real(1));
  lane.poisonIf(result.poison);
  return result.bits;
}

} // namespace

Term compare(CmpFPredicate predicate, const Float &a, const Float &b) {
  auto unordered = [&] { return isNaN(a) | isNaN(b); };
  auto differ = [&] { return orderedLess(a, b) | orderedLess(b, a); };
  auto atMost = [](const Float &x, const Float &y) {
    return orderedLess(x, y) | orderedEqual(x, y);
  };
  using enum CmpFPredicate;
  switch (predicate) {
  case AlwaysFalse:
    return Term::boolean(false);
  case AlwaysTrue:
    return Term::boolean(true);
  case OEQ:
    return orderedEqual(a, b);
  case UNE:
    return !orderedEqual(a, b);
  case OGT:
    return orderedLess(b, a);
  case ULE:
    return !orderedLess(b, a);
  case OLT:
    return orderedLess(a, b);
  case UGE:
    return !orderedLess(a, b);
  case OGE:
    return atMost(b, a);
  case ULT:
    return !atMost(b, a);
  case OLE:
    return atMost(a, b);
  case UGT:
    return !atMost(a, b);
  case ONE:
    return differ();
  case UEQ:
    return !differ();
  case UNO:
    return unordered();
  case ORD:
    return !unordered();
  }
  llvm_unreachable("not a predicate");
}

Scalar minNumber(State &state, const Float &a, const Float &b) {
  return preferNumber(state, a, b, ite(orderedLess(a, b), a, b), a.like(-0.0));
}

Scalar maxNumber(State &state, const Float &a, const Float &b) {
  return preferNumber(state, a, b, ite(orderedLess(a, b), b, a), a.like(0));
}

void addArithFloats(Registry &r) {
  addElementwise<AddFOp>(r, binary<(operator+)>);
  addElementwise<SubFOp>(r, binary<(operator-)>);
  addElementwise<MulFOp>(r, binary<(operator*)>);
  addElementwise<DivFOp>(r, binary<(operator/)>);
  addElementwise<RemFOp>(r, binary<fmod>);
  addElementwise<NegFOp>(r, [](Lane &lane) {
    return computeFloat(lane, [](ArrayRef<Float> x) { return -x[0]; });
  });
  addElementwise<MinimumFOp>(r, binary<minimum>);
  addElementwise<MaximumFOp>(r, binary<maximum>);
  addElementwise<MinNumFOp>(r, number<minNumber>);
  addElementwise<MaxNumFOp>(r, number<maxNumber>);
  addElementwise<CmpFOp>(r, [](Lane &lane) {
    return compare(cast<CmpFOp>(lane.op).getPredicate(), lane.real(0),
                   lane.real(1));
  });
}

} // namespace foldfuzz::semantics
