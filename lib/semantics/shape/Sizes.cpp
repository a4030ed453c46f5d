// shape: the ops that give a size.
#include "lib/semantics/shape/Values.h"

#include "mlir/Dialect/Shape/IR/Shape.h"

namespace foldfuzz::semantics {
namespace {

using namespace shape;

template <typename... Ops, typename Function>
void addSize(Registry &r, Function compute) {
  (r.add<Ops>([compute](State &state, Ops op) {
    return write(state, compute(state, op), op.getType());
  }),
   ...);
}

template <typename Op>
void addArithmetic(Registry &r, Term (*compute)(const Term &, const Term &)) {
  addSize<Op>(r, [compute](State &state, Op op) {
    Size a = readSize(state, op.getLhs()), b = readSize(state, op.getRhs());
    return Size{a.error | b.error, compute(a.value, b.value)};
  });
}

Size divide(State &state, DivOp op) {
  Size a = readSize(state, op.getLhs()), b = readSize(state, op.getRhs());
  Term error = a.error | b.error;
  if (isa<SizeType>(op.getType()))
    state.undefinedIf(slt(a.value, 0) | slt(b.value, 0),
                      "an operand is negative");
  state.unspecifiedIf(
      (!error) & ((b.value == 0) | (isSignedMin(a.value) & (b.value == -1))),
      "the divisor is zero, or the quotient overflows");
  return {error, floorDiv(a.value, b.value)};
}

Size extentAt(const Shape &shape, const Size &position) {
  return {shape.error | position.error | uge(position.value, shape.rank),
          shape.at(position.value)};
}

Size countOf(State &state, NumElementsOp op) {
  Shape shape = readShape(state, op.getShape());
  Term count = state.index(1);
  for (auto [i, extent] : llvm::enumerate(shape.extents))
    count = count * ite(sgt(shape.rank, i), extent, state.index(1));
  return {shape.error, count};
}

} // namespace

void addShapeSizes(Registry &r) {
  addSize<ConstSizeOp>(r, [](State &state, ConstSizeOp op) {
    return Size{Term(), state.index(op.getValue().getSExtValue())};
  });
  addSize<IndexToSizeOp>(r, [](State &state, IndexToSizeOp op) {
    Size size = readSize(state, op.getArg());
    state.undefinedIf(slt(size.value, 0), "a size is negative");
    return size;
  });
  addSize<SizeToIndexOp>(r, [](State &state, SizeToIndexOp op) {
    return readSize(state, op.getArg());
  });
  addArithmetic<AddOp>(r, operator+);
  addArithmetic<MulOp>(r, operator*);
  addSize<DivOp>(r, divide);

  addSize<RankOp>(r, [](State &state, RankOp op) {
    Shape shape = readShape(state, op.getShape());
    return Size{shape.error, shape.rank};
  });
  addSize<GetExtentOp>(r, [](State &state, GetExtentOp op) {
    Shape shape = readShape(state, op.getShape());
    return extentAt(shape, readSize(state, op.getDim()));
  });
  addSize<DimOp>(r, [](State &state, DimOp op) {
    return extentAt(shapeOf(state, op.getValue()),
                    readSize(state, op.getIndex()));
  });
  addSize<NumElementsOp>(r, countOf);
}

} // namespace foldfuzz::semantics
