// shape: predicates, witnesses, and the regions that assume them.
#include "lib/semantics/shape/Values.h"

#include "mlir/Dialect/Shape/IR/Shape.h"

namespace foldfuzz::semantics {
namespace {

using namespace shape;

Term isBroadcastable(State &state, Operation *op) {
  auto shapes = readShapes(state, op->getOperands());
  // An error would fail, and yet any shape is said to broadcast with itself.
  for (const Shape &shape : shapes)
    state.ignoreIf(shape.error, "an error shape is tested for broadcasting");
  return !broadcast(state, shapes).error;
}

Term hasEqualShapes(State &state, Operation *op) {
  return areEqual(readShapes(state, op->getOperands()));
}

Term allPass(State &state, AssumingAllOp op) {
  Term passes = Term::boolean(true);
  for (Value witness : op.getInputs())
    passes &= readWitness(state, witness);
  return passes;
}

template <typename Op, typename Function>
void addWitness(Registry &r, Function passes) {
  r.add<Op>([passes](State &state, Op op) {
    Term passed = passes(state, op);
    if (!isa<ConstWitnessOp, AssumingAllOp>(*op))
      state.failIf(!passed, "the constraint fails");
    return writeWitness(passed);
  });
}

} // namespace

void addShapeConstraints(Registry &r) {
  r.add<IsBroadcastableOp>(isBroadcastable);
  r.add<ShapeEqOp>(hasEqualShapes);

  addWitness<CstrBroadcastableOp>(r, isBroadcastable);
  addWitness<CstrEqOp>(r, hasEqualShapes);
  addWitness<CstrRequireOp>(r, [](State &state, CstrRequireOp op) {
    return state.defined(op.getPred());
  });
  addWitness<ConstWitnessOp>(r, [](State &, ConstWitnessOp op) {
    return Term::boolean(op.getPassing());
  });
  addWitness<AssumingAllOp>(r, allPass);
  r.add<AssumingOp>([](State &state, AssumingOp op) {
    state.unspecifiedIf(!readWitness(state, op.getWitness()),
                        "the witness of shape.assuming fails");
    state.bind(op.getResults(), state.run(op.getDoRegion()));
  });
}

} // namespace foldfuzz::semantics
