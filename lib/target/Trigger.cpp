#include "lib/target/Trigger.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace foldfuzz {

const char *causeOf(Trigger trigger) {
  constexpr const char *causes[] = {"poison operand", "INT64_MIN operand",
                                    "negative operand",
                                    "dense_resource operand"};
  return causes[llvm::countr_zero(unsigned(trigger))];
}

static unsigned triggerOf(Value value) {
  Operation *producer = value.getDefiningOp();
  if (!producer || !producer->hasTrait<OpTrait::ConstantLike>())
    return 0;
  if (isa<ub::PoisonOp>(producer))
    return unsigned(Trigger::Poison);
  if (auto op = dyn_cast<arith::ConstantOp>(producer);
      op && isa<DenseResourceElementsAttr>(op.getValueAttr()))
    return unsigned(Trigger::Resource);
  auto index = value.getType().isIndex()
                   ? producer->getAttrOfType<IntegerAttr>("value")
                   : nullptr;
  if (!index || !index.getType().isIndex())
    return 0;
  int64_t number = index.getInt();
  if (ShapedType::isDynamic(number))
    return unsigned(Trigger::DynamicMarker);
  return number < 0 ? unsigned(Trigger::NegativeIndex) : 0;
}

unsigned triggersOf(Operation *op) {
  unsigned triggers = 0;
  for (Value operand : op->getOperands())
    triggers |= triggerOf(operand);
  return triggers;
}

static bool hasOne(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return type.isSignlessIntOrIndexOrFloat();
  return isa<RankedTensorType, VectorType>(type) && shaped.hasStaticShape() &&
         shaped.getElementType().isSignlessIntOrIndexOrFloat();
}

void neutralize(Operation *op, unsigned triggers, Substitute substitute) {
  auto function = op->getParentOfType<FunctionOpInterface>();
  if (!function)
    return;
  auto builder = OpBuilder::atBlockBegin(&function.front());
  for (Value operand : op->getOperands()) {
    if (!(triggerOf(operand) & triggers))
      continue;
    // Every use changes, since a rule may need two ops to share the value.
    Type type = operand.getType();
    if (substitute == Substitute::ConstantOne && hasOne(type))
      operand.replaceAllUsesWith(arith::ConstantOp::create(
          builder, op->getLoc(), builder.getOneAttr(type)));
    else if (succeeded(function.insertArgument(function.getNumArguments(), type,
                                               {}, op->getLoc())))
      operand.replaceAllUsesWith(function.getArguments().back());
  }
}

StringRef misreadConstant(Operation *op) {
  if (!op->hasTrait<OpTrait::Elementwise>())
    return {};
  // The accessors make the zeros of a sparse constant with the bit width of its
  // elements. Only the type is looked at: reading them may crash or spin too.
  for (Value operand : op->getOperands())
    if (SparseElementsAttr sparse; matchPattern(operand, m_Constant(&sparse)) &&
                                   sparse.getElementType().isIndex())
      return sparse.getAbstractAttribute().getName();
  return {};
}

} // namespace foldfuzz
