// Brings in another op that takes and gives the same types.
#include "generators/core/Dialects.h"
#include "generators/mutators/Mutation.h"
#include "lib/edit/Ops.h"

#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace foldfuzz {

/// Ops can only stand in for each other if these are equal.
static auto outlineOf(OperationName name) {
  using namespace OpTrait;
  return std::array{name.hasTrait<OneOperand>(),
                    name.hasTrait<NOperands<2>::Impl>(),
                    name.hasTrait<NOperands<3>::Impl>(),
                    name.hasTrait<VariadicOperands>(),
                    name.hasTrait<OneResult>(),
                    name.hasTrait<NResults<2>::Impl>(),
                    name.hasTrait<ZeroRegions>(),
                    name.hasTrait<ZeroSuccessors>(),
                    name.hasTrait<IsTerminator>(),
                    name.hasTrait<AttrSizedOperandSegments>(),
                    name.hasInterface<ConditionallySpeculatable>()};
}

static SmallVector<OperationName, 0> findSiblings(MutationContext &ctx,
                                                  OperationName name) {
  constexpr StringRef arithmetic[] = {"arith", "index", "math"};
  StringRef own = name.getDialectNamespace();
  SmallVector<OperationName, 0> siblings;
  for (StringRef dialect : llvm::is_contained(arithmetic, own)
                               ? ArrayRef(arithmetic)
                               : ArrayRef(own))
    if (ctx.allows(dialect))
      for (OperationName other : opsOfDialect(*ctx.context(), dialect))
        if (other != name && outlineOf(other) == outlineOf(name) &&
            (!name.hasTrait<OpTrait::VariadicOperands>() ||
             other.getAttributeNames() == name.getAttributeNames()))
          siblings.push_back(other);
  return siblings;
}

bool SwapSibling::appliesTo(Operation *op) {
  // Some verifiers read the shape of an unranked tensor.
  if (llvm::any_of(op->getOperandTypes(), llvm::IsaPred<UnrankedTensorType>))
    return false;
  return op->isRegistered() && op->getNumOperands() && op->getNumResults() &&
         !op->getNumRegions() && !endsBlock(op) &&
         !op->hasTrait<OpTrait::AttrSizedOperandSegments>() &&
         (op->getNumOperands() <= 3 ||
          op->hasTrait<OpTrait::VariadicOperands>());
}

LogicalResult SwapSibling::apply(MutationContext &ctx, Operation *op) {
  auto [entry, isNew] = ctx.siblings.try_emplace(op->getName());
  if (isNew)
    entry->second = findSiblings(ctx, op->getName());
  auto siblings = llvm::to_vector<32>(entry->second);
  ctx.random.shuffle(siblings);
  SmallVector<NamedAttribute> attributes = attributesOf(op);
  OpBuilder builder(op);
  for (OperationName name : ArrayRef(siblings).take_front(8)) {
    OperationState state(op->getLoc(), name, op->getOperands(),
                         op->getResultTypes());
    for (NamedAttribute attribute : attributes)
      if (llvm::is_contained(name.getAttributeNames(), attribute.getName()))
        state.attributes.push_back(attribute);
    Operation *sibling = builder.create(state);
    if (isStillValid(sibling)) {
      op->replaceAllUsesWith(sibling);
      op->erase();
      return success();
    }
    sibling->erase();
  }
  return failure();
}

bool FeedBySibling::appliesTo(Operation *op) {
  return SwapSibling::appliesTo(op) && isMovable(op) &&
         op->getNumResults() == 1 &&
         llvm::is_contained(op->getOperandTypes(), op->getResultTypes()[0]);
}

/// Many rules look through the inverse of their op, or another of its family.
LogicalResult FeedBySibling::apply(MutationContext &ctx, Operation *op) {
  Operation *twin = OpBuilder(op).clone(*op);
  auto fitting = llvm::filter_to_vector(
      llvm::make_pointer_range(op->getOpOperands()), [&](OpOperand *operand) {
        return operand->get().getType() == twin->getResultTypes()[0];
      });
  ctx.random.pick(fitting)->set(twin->getResult(0));
  return SwapSibling::apply(ctx, twin);
}

} // namespace foldfuzz
