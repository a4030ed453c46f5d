#include "oracles/Trigger.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace foldfuzz {

StringRef nameOf(Trigger trigger) {
  switch (trigger) {
  case Trigger::Poison:
    return "poison operand";
  case Trigger::DynamicMarker:
    return "INT64_MIN operand";
  case Trigger::NegativeIndex:
    return "negative operand";
  case Trigger::Resource:
    return "dense_resource operand";
  }
  llvm_unreachable("not a trigger");
}

static uint8_t triggerOf(Value value) {
  Operation *producer = value.getDefiningOp();
  Attribute constant;
  if (auto op = dyn_cast_if_present<arith::ConstantOp>(producer))
    constant = op.getValueAttr();
  else if (auto op = dyn_cast_if_present<index::ConstantOp>(producer))
    constant = op.getValueAttr();
  else
    return isa_and_present<ub::PoisonOp>(producer) ? uint8_t(Trigger::Poison)
                                                   : 0;
  if (isa<DenseResourceElementsAttr>(constant))
    return uint8_t(Trigger::Resource);
  if (!value.getType().isIndex())
    return 0;
  int64_t number = cast<IntegerAttr>(constant).getInt();
  if (ShapedType::isDynamic(number))
    return uint8_t(Trigger::DynamicMarker);
  return number < 0 ? uint8_t(Trigger::NegativeIndex) : 0;
}

uint8_t triggersOf(Operation *op) {
  uint8_t triggers = 0;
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

void neutralize(Operation *op, uint8_t triggers, Stand stand) {
  auto function = op->getParentOfType<FunctionOpInterface>();
  if (!function)
    return;
  auto builder = OpBuilder::atBlockBegin(&function.front());
  for (Value operand : op->getOperands()) {
    if (!(triggerOf(operand) & triggers))
      continue;
    // Every use changes, since a rule may need two ops to share the value.
    Type type = operand.getType();
    if (stand == Stand::ConstantOne && hasOne(type))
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
