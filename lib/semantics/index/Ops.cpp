// index: arithmetic at the width of the run.
#include "lib/semantics/IntegerOps.h"

#include "mlir/Dialect/Index/IR/IndexOps.h"

namespace foldfuzz::semantics {

using namespace mlir::index;

static Term compareIndices(Lane &lane) {
  // The two dialects spell their predicates alike.
  StringRef name = stringifyEnum(cast<CmpOp>(lane.op).getPred());
  return compare(*arith::symbolizeCmpIPredicate(name), lane[0], lane[1]);
}

void addIndexOps(Registry &r) {
  r.add<ConstantOp>([](State &state, ConstantOp op) {
    return state.index(op.getValue().getSExtValue());
  });
  r.add<BoolConstantOp>(
      [](State &, BoolConstantOp op) { return Term::boolean(op.getValue()); });
  r.add<SizeOfOp>([](State &state, SizeOfOp) {
    return state.index(state.options().indexWidth);
  });

  addElementwise<AddOp>(r, plain<(operator+)>);
  addElementwise<SubOp>(r, plain<(operator-)>);
  addElementwise<MulOp>(r, plain<(operator*)>);
  addElementwise<DivSOp>(r, signedDivision<sdiv>);
  addElementwise<DivUOp>(r, unsignedDivision<udiv>);
  addElementwise<CeilDivSOp>(r, signedDivision<ceilDiv>);
  addElementwise<CeilDivUOp>(r, unsignedDivision<ceilDivUnsigned>);
  addElementwise<FloorDivSOp>(r, signedDivision<floorDiv>);
  addElementwise<RemSOp>(r, signedRemainder);
  addElementwise<RemUOp>(r, unsignedDivision<urem>);
  addElementwise<MinSOp>(r, plain<smin>);
  addElementwise<MaxSOp>(r, plain<smax>);
  addElementwise<MinUOp>(r, plain<umin>);
  addElementwise<MaxUOp>(r, plain<umax>);

  addElementwise<AndOp>(r, plain<(operator&)>);
  addElementwise<OrOp>(r, plain<(operator|)>);
  addElementwise<XOrOp>(r, plain<(operator^)>);
  addElementwise<ShlOp>(r, shift<shl>);
  addElementwise<ShrSOp>(r, shift<ashr>);
  addElementwise<ShrUOp>(r, shift<lshr>);

  addElementwise<CastSOp>(r, integerCast<Sign::Signed>);
  addElementwise<CastUOp>(r, integerCast<Sign::Unsigned>);
  addElementwise<CmpOp>(r, compareIndices);
}

} // namespace foldfuzz::semantics
