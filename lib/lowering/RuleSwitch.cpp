#include "lib/lowering/RuleSwitch.h"

#include "mlir/IR/OpDefinition.h"

namespace foldfuzz {

static LogicalResult foldNothing(OpModel *, Operation *, ArrayRef<Attribute>,
                                 SmallVectorImpl<OpFoldResult> &) {
  return failure();
}

static void addNoPatterns(OpModel *, RewritePatternSet &, MLIRContext *) {}

void RuleSwitch::turnOff(OperationName name) {
  void *model = name.getAsOpaquePointer();
  if (name.hasTrait<OpTrait::ConstantLike>() || tables.contains(model))
    return;
  auto table = tables[model] = std::make_shared<ModelTable>(name);
  table->replace(&OpModel::foldHook, foldNothing);
  table->replace(&OpModel::getCanonicalizationPatterns, addNoPatterns);
}

void RuleSwitch::turnOffAll(MLIRContext &context) {
  if (context.getRegisteredOperations().size() == numSeen)
    return;
  numSeen = context.getRegisteredOperations().size();
  for (OperationName name : context.getRegisteredOperations())
    turnOff(name);
}

} // namespace foldfuzz
