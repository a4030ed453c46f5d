// arith: integer arithmetic, bit operations and comparison.
#include "lib/compat/Attributes.h"
#include "lib/semantics/IntegerOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace foldfuzz::semantics {
namespace {

using namespace arith;

using Operator = Term (*)(const Term &, const Term &);
using Overflow = Term (*)(const Term &, const Term &, Sign);

template <Overflow Overflows>
void applyOverflowFlags(Lane &lane) {
  auto flags = cast<ArithIntegerOverflowFlagsInterface>(lane.op);
  if (flags.hasNoSignedWrap())
    lane.poisonIf(Overflows(lane[0], lane[1], Sign::Signed));
  if (flags.hasNoUnsignedWrap())
    lane.poisonIf(Overflows(lane[0], lane[1], Sign::Unsigned));
}

template <Operator Compute, Overflow Overflows>
Term wrapping(Lane &lane) {
  applyOverflowFlags<Overflows>(lane);
  return Compute(lane[0], lane[1]);
}

Term shiftLeft(Lane &lane) {
  applyOverflowFlags<shiftOverflows>(lane);
  return shift<shl>(lane);
}

template <Operator Shift>
Term shiftRight(Lane &lane) {
  Term result = shift<Shift>(lane);
  if (compat::getIfDeclared(lane.op, "isExact"))
    lane.poisonIf(shl(result, lane[1]) != lane[0]);
  return result;
}

template <Term (*Divide)(Lane &), Operator Remainder>
Term exactDivision(Lane &lane) {
  if (compat::getIfDeclared(lane.op, "isExact"))
    lane.poisonIf(Remainder(lane[0], lane[1]) != 0);
  return Divide(lane);
}

Term addExtended(Lane &lane) {
  return lane.resultNumber == 0
             ? lane[0] + lane[1]
             : addOverflows(lane[0], lane[1], Sign::Unsigned);
}

template <Sign Extension>
Term mulExtended(Lane &lane) {
  if (lane.resultNumber == 0)
    return lane[0] * lane[1];
  unsigned width = lane[0].width();
  return extractBits(resize(lane[0], 2 * width, Extension) *
                         resize(lane[1], 2 * width, Extension),
                     width, width);
}

} // namespace

void addArithIntegers(Registry &r) {
  addElementwise<AddIOp>(r, wrapping<(operator+), addOverflows>);
  addElementwise<SubIOp>(r, wrapping<(operator-), subOverflows>);
  addElementwise<MulIOp>(r, wrapping<(operator*), mulOverflows>);
  addElementwise<AddUIExtendedOp>(r, addExtended);
  addElementwise<MulSIExtendedOp>(r, mulExtended<Sign::Signed>);
  addElementwise<MulUIExtendedOp>(r, mulExtended<Sign::Unsigned>);

  addElementwise<DivUIOp>(r, exactDivision<unsignedDivision<udiv>, urem>,
                          Traps::Maybe);
  addElementwise<DivSIOp>(r, exactDivision<signedDivision<sdiv>, srem>,
                          Traps::Maybe);
  addElementwise<CeilDivUIOp>(r, unsignedDivision<ceilDivUnsigned>,
                              Traps::Maybe);
  addElementwise<CeilDivSIOp>(r, signedDivision<ceilDiv>, Traps::Maybe);
  addElementwise<FloorDivSIOp>(r, signedDivision<floorDiv>, Traps::Maybe);
  addElementwise<RemUIOp>(r, unsignedDivision<urem>, Traps::Maybe);
  addElementwise<RemSIOp>(r, signedRemainder, Traps::Maybe);

  addElementwise<AndIOp>(r, plain<(operator&)>);
  addElementwise<OrIOp>(r, plain<(operator|)>);
  addElementwise<XOrIOp>(r, plain<(operator^)>);
  addElementwise<ShLIOp>(r, shiftLeft);
  addElementwise<ShRUIOp>(r, shiftRight<lshr>);
  addElementwise<ShRSIOp>(r, shiftRight<ashr>);

  addElementwise<MinSIOp>(r, plain<smin>);
  addElementwise<MaxSIOp>(r, plain<smax>);
  addElementwise<MinUIOp>(r, plain<umin>);
  addElementwise<MaxUIOp>(r, plain<umax>);
  addElementwise<CmpIOp>(r, [](Lane &lane) {
    return compare(cast<CmpIOp>(lane.op).getPredicate(), lane[0], lane[1]);
  });
}

} // namespace foldfuzz::semantics
