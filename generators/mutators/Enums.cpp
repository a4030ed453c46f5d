// Changes an enumeration of any dialect, such as a predicate or a mode.
#include "lib/edit/Enums.h"
#include "generators/mutators/Mutation.h"
#include "lib/edit/ImpliedBodies.h"
#include "lib/edit/Ops.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace foldfuzz {

static bool isOfDialect(Attribute attribute) {
  if (auto list = dyn_cast<ArrayAttr>(attribute))
    return !list.empty() && isOfDialect(list[0]);
  return attribute.getDialect().getNamespace() != "builtin";
}

static SmallVector<NamedAttribute> dialectAttributesOf(Operation *op) {
  return llvm::filter_to_vector(attributesOf(op), [](NamedAttribute attribute) {
    return isOfDialect(attribute.getValue());
  });
}

static Attribute drawOther(MutationContext &ctx, Attribute old) {
  if (auto list = dyn_cast<ArrayAttr>(old); list && !list.empty()) {
    SmallVector<Attribute> items(list.getValue());
    Attribute &item = items[ctx.random.below(items.size())];
    item = drawOther(ctx, item);
    return ArrayAttr::get(ctx.context(), items);
  }
  auto [entry, isNew] = ctx.enums.try_emplace(old.getTypeID());
  if (isNew)
    entry->second = findEnumerators(old);
  return entry->second.empty() ? old : ctx.random.pick(entry->second);
}

bool ChangeEnum::appliesTo(Operation *op) {
  return !op->hasTrait<OpTrait::ConstantLike>() &&
         !dialectAttributesOf(op).empty();
}

LogicalResult ChangeEnum::apply(MutationContext &ctx, Operation *op) {
  NamedAttribute old = ctx.random.pick(dialectAttributesOf(op));
  Attribute other = drawOther(ctx, old.getValue());
  // The number of operands depends on this one, and no builder checks that.
  if (other == old.getValue() || isa<linalg::ElementwiseKindAttr>(other))
    return failure();
  op->setAttr(old.getName(), other);
  rebuildImpliedBodies(op);
  return success();
}

} // namespace foldfuzz
