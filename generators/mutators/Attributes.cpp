// Changes flags, predicates, numbers, lists and permutations in attributes.
#include "generators/core/Attributes.h"
#include "generators/core/Vary.h"
#include "generators/mutators/Mutation.h"
#include "lib/edit/ImpliedBodies.h"
#include "lib/edit/Ops.h"
#include "lib/edit/WellFormed.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace foldfuzz {

bool ChangeFlags::appliesTo(Operation *op) {
  return isa<arith::ArithIntegerOverflowFlagsInterface,
             arith::ArithFastMathInterface, arith::ArithRoundingModeInterface>(
             op) ||
         isa<arith::DivSIOp, arith::DivUIOp, arith::ShRSIOp, arith::ShRUIOp>(
             op);
}

LogicalResult ChangeFlags::apply(MutationContext &ctx, Operation *op) {
  DictionaryAttr before = op->getAttrDictionary();
  drawFlags(ctx.random, op);
  return success(op->getAttrDictionary() != before);
}

/// MoveSize changes the lists of sizes, together with the types.
static SmallVector<NamedAttribute> variableAttributes(Operation *op) {
  if (op->hasTrait<OpTrait::ConstantLike>())
    return {};
  return llvm::filter_to_vector(attributesOf(op), [](NamedAttribute attribute) {
    return isa<IntegerAttr, FloatAttr, DenseIntOrFPElementsAttr,
               DenseI64ArrayAttr, DenseI32ArrayAttr, ArrayAttr,
               vector::CombiningKindAttr>(attribute.getValue()) &&
           !attribute.getName().strref().contains("static");
  });
}

bool ChangeAttribute::appliesTo(Operation *op) {
  return !variableAttributes(op).empty();
}

LogicalResult ChangeAttribute::apply(MutationContext &ctx, Operation *op) {
  NamedAttribute old = ctx.random.pick(variableAttributes(op));
  for (unsigned attempts = 3; attempts--;) {
    Attribute value = varyAttribute(ctx.random, old.getValue());
    if (value && !isIllegalStep(op, {old.getName(), value}) &&
        succeeded(changeAttribute(op, old, value)))
      return success();
  }
  return failure();
}

/// The op's own attributes that are absent, or may be.
static SmallVector<StringAttr> switchesOf(Operation *op) {
  if (!op->isRegistered() || isa<SymbolOpInterface>(op))
    return {};
  return llvm::filter_to_vector(
      op->getName().getAttributeNames(), [&](StringAttr name) {
        Attribute value = op->getAttr(name);
        return !value || isa<UnitAttr, BoolAttr>(value) || name == "alignment";
      });
}

bool ToggleAttribute::appliesTo(Operation *op) {
  return !switchesOf(op).empty();
}

LogicalResult ToggleAttribute::apply(MutationContext &ctx, Operation *op) {
  StringAttr name = ctx.random.pick(switchesOf(op));
  // An op with properties ignores a value of the wrong kind.
  if (!op->getPropertiesStorageSize())
    return failure();
  Attribute old = op->getAttr(name);
  Builder builder(op);
  Attribute candidates[] = {
      builder.getUnitAttr(), builder.getBoolAttr(true),
      builder.getI64IntegerAttr(1 << ctx.random.below(8)),
      builder.getAttr<linalg::TypeFnAttr>(linalg::TypeFn::cast_unsigned)};
  for (Attribute value : candidates) {
    op->setInherentAttr(name, old ? nullptr : value);
    if (op->getAttr(name) != old && isStillValid(op)) {
      rebuildImpliedBodies(op);
      return success();
    }
  }
  op->setInherentAttr(name, old);
  return failure();
}

} // namespace foldfuzz
