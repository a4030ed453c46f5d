// shape: the ops that make, combine and walk shapes.
#include "lib/semantics/shape/Values.h"

#include "mlir/Dialect/Shape/IR/Shape.h"

namespace foldfuzz::semantics {
namespace {

using namespace shape;

template <typename Op, typename Function>
void addShape(Registry &r, Function compute) {
  r.add<Op>([compute](State &state, Op op) {
    return write(state, compute(state, op), op.getType());
  });
}

Shape constant(State &state, ConstShapeOp op) {
  Terms extents =
      state.indices(llvm::to_vector(op.getShape().getValues<int64_t>()));
  return {Term(), state.index(extents.size()), extents};
}

Shape fromExtents(State &state, FromExtentsOp op) {
  Shape shape{Term(), state.index(op.getExtents().size())};
  for (Value extent : op.getExtents()) {
    Size size = readSize(state, extent);
    shape.error |= size.error;
    shape.extents.push_back(size.value);
  }
  return shape;
}

Shape concatenate(State &state, ConcatOp op) {
  Shape a = readShape(state, op.getLhs()), b = readShape(state, op.getRhs());
  Shape result{a.error | b.error, a.rank + b.rank};
  for (size_t i = 0; i < a.extents.size() + b.extents.size(); ++i) {
    Term position = state.index(i);
    result.extents.push_back(
        ite(slt(position, a.rank), a.at(position), b.at(position - a.rank)));
  }
  return result;
}

void split(State &state, SplitAtOp op) {
  Shape whole = readShape(state, op.getOperand());
  Size index = readSize(state, op.getIndex());
  Term at = ite(slt(index.value, 0), index.value + whole.rank, index.value);
  Term error = whole.error | index.error | ugt(at, whole.rank);
  Shape head{error, at, whole.extents}, tail{error, whole.rank - at};
  for (size_t i = 0; i < whole.extents.size(); ++i)
    tail.extents.push_back(whole.at(at + i));
  state.bind(op.getHead(), write(state, head, op.getHead().getType()));
  state.bind(op.getTail(), write(state, tail, op.getTail().getType()));
}

Shape anyOf(State &state, AnyOp op) {
  auto shapes = readShapes(state, op.getInputs());
  state.ignoreIf(Term::boolean(shapes.empty()) | !areEqual(shapes),
                 "the shapes of shape.any differ");
  return shapes.empty() ? Shape{Term(), state.index(0)} : shapes.front();
}

bool isSize(Type type) { return isa<SizeType, IndexType>(type); }

/// An op on two sizes, or on two shapes of one rank, extent by extent.
template <typename Op>
void addPairwise(Registry &r, Size (*combine)(const Term &, const Term &)) {
  r.add<Op>([combine](State &state, Operation *op) {
    Value lhs = op->getOperand(0), rhs = op->getOperand(1);
    Type type = op->getResult(0).getType();
    Term mixed = Term::boolean(isSize(lhs.getType()) != isSize(type) ||
                               isSize(rhs.getType()) != isSize(type));
    if (mixed.isTrue())
      return isSize(type) ? write(state, Size{mixed, state.index(0)}, type)
                          : write(state, Shape{mixed, state.index(0)}, type);
    if (isSize(type)) {
      Size a = readSize(state, lhs), b = readSize(state, rhs);
      Size result = combine(a.value, b.value);
      result.error |= a.error | b.error;
      return write(state, result, type);
    }
    Shape a = readShape(state, lhs), b = readShape(state, rhs);
    Shape result{a.error | b.error | (a.rank != b.rank), a.rank};
    for (auto [i, extent] : llvm::enumerate(a.extents)) {
      Size size = combine(extent, b.at(state.index(i)));
      result.error |= size.error & sgt(a.rank, i);
      result.extents.push_back(size.value);
    }
    return write(state, result, type);
  });
}

void reduce(State &state, ReduceOp op) {
  Shape shape = readShape(state, op.getShape());
  state.ignoreIf(shape.error, "an error shape is reduced");
  Type extentType = op.getBody()->getArgument(1).getType();
  Yield carried = state.get(op.getInitVals());
  for (size_t i = 0; carried && i < shape.extents.size(); ++i) {
    Vals arguments{state.index(i),
                   write(state, Size{Term(), shape.extents[i]}, extentType)};
    arguments.append(*carried);
    carried = state.branch(
        sgt(shape.rank, i),
        [&] { return state.run(op.getRegion(), arguments); },
        [&] { return carried; });
  }
  state.bind(op.getResults(), carried);
}

} // namespace

void addShapeShapes(Registry &r) {
  addShape<ConstShapeOp>(r, constant);
  addShape<FromExtentsOp>(r, fromExtents);
  auto convert = [](State &state, Operation *op) {
    return readShape(state, op->getOperand(0));
  };
  addShape<FromExtentTensorOp>(r, convert);
  addShape<ToExtentTensorOp>(r, convert);
  r.add<ShapeOfOp>([](State &state, ShapeOfOp op) {
    if (isa<ValueShapeType>(op.getArg().getType()))
      return state.runOpaque(op);
    state.bind(op, write(state, shapeOf(state, op.getArg()), op.getType()));
  });

  addShape<BroadcastOp>(r, [](State &state, BroadcastOp op) {
    return broadcast(state, readShapes(state, op.getShapes()));
  });
  addShape<ConcatOp>(r, concatenate);
  addShape<AnyOp>(r, anyOf);
  r.add<SplitAtOp>(split);
  using T = const Term &;
  addPairwise<MaxOp>(r, [](T a, T b) { return Size{Term(), smax(a, b)}; });
  addPairwise<MinOp>(r, [](T a, T b) { return Size{Term(), smin(a, b)}; });
  addPairwise<MeetOp>(r, [](T a, T b) { return Size{a != b, a}; });
  r.add<ReduceOp>(reduce);
}

} // namespace foldfuzz::semantics
