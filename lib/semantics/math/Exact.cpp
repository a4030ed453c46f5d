// math: the ops whose results are fixed to the last bit.
#include "lib/semantics/Elementwise.h"

#include "mlir/Dialect/Math/IR/Math.h"

namespace foldfuzz::semantics {
namespace {

using namespace math;

template <Float (*Compute)(const Float &)>
Term unary(Lane &lane) {
  return computeFloat(lane, [](ArrayRef<Float> x) { return Compute(x[0]); });
}

template <RoundingMode Mode>
Float rounded(const Float &a) {
  return roundToIntegral(a, Mode);
}

template <Term (*Test)(const Float &)>
Term classify(Lane &lane) {
  return Test(lane.real(0));
}

Term isFinite(const Float &a) { return !(isNaN(a) | isInfinite(a)); }

Term copySign(Lane &lane) {
  lane.releaseIf(isNaN(lane.real(1)), "the bits of a NaN");
  return withSign(lane.real(0), isNegative(lane.real(1))).bits;
}

Term clamp(Lane &lane) {
  // The formula in the op's description is not a clamp, so no value is held
  // against it.
  lane.releaseIf(Term::boolean(true), "the result of math.clampf");
  return maximum(minimum(lane.real(0), lane.real(2)), lane.real(1)).bits;
}

template <bool Leading>
Term countZeros(Lane &lane) {
  unsigned width = lane[0].width();
  Term count = lane[0].like(width);
  for (unsigned zeros = width; zeros-- > 0;)
    count = ite(extractBits(lane[0], Leading ? width - 1 - zeros : zeros, 1),
                count.like(zeros), count);
  return count;
}

Term countOnes(Lane &lane) {
  Term count = lane[0].like(0);
  for (unsigned i = 0; i < count.width(); ++i)
    count = count +
            resize(extractBits(lane[0], i, 1), count.width(), Sign::Unsigned);
  return count;
}

Term power(Lane &lane) {
  const Term &base = lane[0], &exponent = lane[1];
  lane.state.unspecifiedIf((lane.isPoison(0) | (base == 0)) &
                               (lane.isPoison(1) | slt(exponent, 0)),
                           "zero is raised to a negative power");
  Term result = base.like(1), square = base;
  for (unsigned i = 0; i < exponent.width(); ++i) {
    if (Term bit = extractBits(exponent, i, 1); !bit.isFalse())
      result = ite(bit, result * square, result);
    square = square * square;
  }
  // The powers of 1 and -1 depend only on the exponent's lowest bit.
  return ite(slt(exponent, 0) & (base != 1) & (base != -1), base.like(0),
             result);
}

} // namespace

void addMathExact(Registry &r) {
  addElementwise<AbsFOp>(r, unary<abs>);
  addElementwise<CopySignOp>(r, copySign);
  addElementwise<CeilOp>(r, unary<rounded<RoundingMode::TowardPositive>>);
  addElementwise<FloorOp>(r, unary<rounded<RoundingMode::TowardNegative>>);
  addElementwise<TruncOp>(r, unary<rounded<RoundingMode::TowardZero>>);
  addElementwise<RoundOp>(r, unary<rounded<RoundingMode::NearestTiesToAway>>);
  addElementwise<RoundEvenOp>(r,
                              unary<rounded<RoundingMode::NearestTiesToEven>>);
  addElementwise<SqrtOp>(r, unary<sqrt>);
  addElementwise<FmaOp>(r, [](Lane &lane) {
    return computeFloat(
        lane, [](ArrayRef<Float> x) { return fma(x[0], x[1], x[2]); });
  });
  addElementwise<ClampFOp>(r, clamp);

  addElementwise<IsNaNOp>(r, classify<isNaN>);
  addElementwise<IsInfOp>(r, classify<isInfinite>);
  addElementwise<IsFiniteOp>(r, classify<isFinite>);
  addElementwise<IsNormalOp>(r, classify<isNormal>);

  addElementwise<AbsIOp>(
      r, [](Lane &lane) { return ite(slt(lane[0], 0), -lane[0], lane[0]); });
  addElementwise<CountLeadingZerosOp>(r, countZeros<true>);
  addElementwise<CountTrailingZerosOp>(r, countZeros<false>);
  addElementwise<CtPopOp>(r, countOnes);
  addElementwise<IPowIOp>(r, power, Traps::Maybe);
}

} // namespace foldfuzz::semantics
