// arith: conversions between integers, indices and floats.
#include "lib/semantics/FastMath.h"
#include "lib/semantics/IntegerOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::semantics {
namespace {

using namespace arith;
using llvm::RoundingMode;

Term truncate(Lane &lane) {
  auto op = cast<TruncIOp>(lane.op);
  Term result = extractBits(lane[0], 0, lane.width());
  if (op.hasNoSignedWrap())
    lane.poisonIf(resize(result, lane[0].width(), Sign::Signed) != lane[0]);
  if (op.hasNoUnsignedWrap())
    lane.poisonIf(resize(result, lane[0].width(), Sign::Unsigned) != lane[0]);
  return result;
}

RoundingMode roundingOf(std::optional<arith::RoundingMode> mode) {
  switch (mode.value_or(arith::RoundingMode::to_nearest_even)) {
  case arith::RoundingMode::to_nearest_even:
    return RoundingMode::NearestTiesToEven;
  case arith::RoundingMode::downward:
    return RoundingMode::TowardNegative;
  case arith::RoundingMode::upward:
    return RoundingMode::TowardPositive;
  case arith::RoundingMode::toward_zero:
    return RoundingMode::TowardZero;
  case arith::RoundingMode::to_nearest_away:
    return RoundingMode::NearestTiesToAway;
  }
  llvm_unreachable("not a rounding mode");
}

template <Sign Reading>
Term integerToFloat(Lane &lane) {
  return roundFloat(lane, fromInteger(lane[0], Reading, lane.format()));
}

template <Sign Reading>
Term floatToInteger(Lane &lane) {
  Truncated result = toInteger(lane.real(0), lane.width(), Reading);
  lane.poisonIf(!result.fits);
  return result.bits;
}

/// One of the conversions that a scaling op is described by.
Float convertPart(Lane &lane, const Float &value, const Format &format) {
  if (value.format == &format)
    return value;
  Float result = convert(value, format);
  lane.releaseIf(result.outOfRange, "a result that its format cannot hold");
  return {result.bits, result.format};
}

Float scaleAs(Lane &lane, const Format &format) {
  return convertPart(
      lane, convertPart(lane, lane.real(1), APFloat::Float8E8M0FNU()), format);
}

Term scaleUp(Lane &lane) {
  return roundFloat(lane, convertPart(lane, lane.real(0), lane.format()) *
                              scaleAs(lane, lane.format()));
}

Term scaleDown(Lane &lane) {
  Float quotient = lane.real(0) / scaleAs(lane, *lane.real(0).format);
  lane.releaseIf(quotient.outOfRange, "a result that its format cannot hold");
  return roundFloat(
      lane, quotient,
      roundingOf(cast<ScalingTruncFOp>(lane.op).getRoundingmode()));
}

/// Nothing says which steps of a scaling its fastmath flags are for.
template <typename Op>
void addScaling(Registry &registry, Term (*compute)(Lane &)) {
  registry.add<Op>([compute](State &state, Op op) {
    if (flagsOf(op) != FastMathFlags::none)
      return state.runOpaque(op);
    runElementwise(state, op, Traps::Never, compute);
  });
}

/// Some casts take memrefs too, of which the documents say nothing.
template <typename Op>
void addCast(Registry &registry, Term (*compute)(Lane &)) {
  registry.add<Op>([compute](State &state, Op op) {
    if (isa<BaseMemRefType>(op.getType()))
      return state.runOpaque(op);
    runElementwise(state, op, Traps::Never, compute);
  });
}

} // namespace

void addArithCasts(Registry &r) {
  addElementwise<ExtSIOp>(r, integerCast<Sign::Signed>);
  addElementwise<ExtUIOp>(r, integerCast<Sign::Unsigned>);
  addElementwise<TruncIOp>(r, truncate);
  addCast<IndexCastOp>(r, integerCast<Sign::Signed>);
  addCast<IndexCastUIOp>(r, integerCast<Sign::Unsigned>);
  addCast<BitcastOp>(r, bitcast);

  addElementwise<ExtFOp>(
      r, [](Lane &lane) { return roundFloat(lane, lane.real(0)); });
  addElementwise<TruncFOp>(r, [](Lane &lane) {
    return roundFloat(lane, lane.real(0),
                      roundingOf(cast<TruncFOp>(lane.op).getRoundingmode()));
  });
  addScaling<ScalingExtFOp>(r, scaleUp);
  addScaling<ScalingTruncFOp>(r, scaleDown);
  addElementwise<SIToFPOp>(r, integerToFloat<Sign::Signed>);
  addElementwise<UIToFPOp>(r, integerToFloat<Sign::Unsigned>);
  addElementwise<FPToSIOp>(r, floatToInteger<Sign::Signed>);
  addElementwise<FPToUIOp>(r, floatToInteger<Sign::Unsigned>);
}

} // namespace foldfuzz::semantics
