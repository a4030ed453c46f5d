// arith: constants and selection.
#include "lib/semantics/Attributes.h"
#include "lib/semantics/Elementwise.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::semantics {
namespace {

void constant(State &state, arith::ConstantOp op) {
  // The verifier accepts strings for any element type that is not a number.
  if (auto strings = dyn_cast<DenseStringElementsAttr>(op.getValue()))
    if (isa<VectorType>(strings.getElementType()) && !strings.empty())
      return state.undefinedIf(Term::boolean(true),
                               "it holds strings where its type needs vectors");
  if (std::optional<Val> value = valueOf(state, op.getValue(), op.getType()))
    state.bind(op, *value);
  else
    state.runOpaque(op);
}

Val pick(State &state, ArrayRef<Val> operands) {
  const Scalar &condition = operands[0].scalar();
  return poisonIf(state, condition.poison,
                  merge(state, condition.bits, operands[1], operands[2]));
}

Val select(State &state, arith::SelectOp op) {
  if (isa<ShapedType>(op.getCondition().getType())) {
    for (Value operand : op->getOperands())
      state.ignoreIf(state.array(operand).shapeIsPoison(),
                     "the shape of an operand is poison");
    return mapElements(
        state, op, getElementTypeOrSelf(op.getType()), Traps::Never,
        [&state](ArrayRef<Val> operands) { return pick(state, operands); });
  }
  Val result = pick(state, state.get(op->getOperands()));
  auto tensor = dyn_cast<TensorType>(op.getType());
  if (!tensor || tensor.hasStaticShape())
    return result;
  return result.array().withPoisonShape(state.scalar(op.getCondition()).poison);
}

} // namespace

void addArithValues(Registry &r) {
  r.add<arith::ConstantOp>(constant);
  r.addMover<arith::SelectOp>(select);
}

} // namespace foldfuzz::semantics
