// MLIR cannot be told not to fold: dialect conversion, the greedy driver and
// `createOrFold` all call an op's folder, and no action or listener can decline
// that. But every call goes through a virtual function of the op's model, so
// the model is given a copy of its virtual table with that entry changed. The
// layout is that of the Itanium C++ ABI, which all Linux targets follow.
#include "lib/lowering/RuleSwitch.h"

#include "mlir/IR/OpDefinition.h"

#include <cstring>

namespace foldfuzz {
namespace {

using Model = OperationName::Impl;

struct LongerModel : Model {
  /// Its entry is the first one past those of a Model.
  virtual void pastTheEnd() = 0;
};

} // namespace

/// A pointer to a virtual member starts with its offset in the table, and some
/// targets mark it in the lowest bit.
template <typename Member>
static size_t entryOf(Member member) {
  size_t offset = 0;
  std::memcpy(&offset, &member, sizeof(offset));
  return offset / sizeof(void *);
}

static LogicalResult foldNothing(Model *, Operation *, ArrayRef<Attribute>,
                                 SmallVectorImpl<OpFoldResult> &) {
  return failure();
}

static void addNoPatterns(Model *, RewritePatternSet &, MLIRContext *) {}

void RuleSwitch::turnOff(OperationName name) {
  void *model = name.getAsOpaquePointer();
  if (name.hasTrait<OpTrait::ConstantLike>() || tables.contains(model))
    return;
  // The offset of the object, and its type, come before the first entry.
  constexpr size_t header = 2;
  void **&entries = *static_cast<void ***>(model);
  std::vector<void *> &table = tables[model];
  table.assign(entries - header, entries + entryOf(&LongerModel::pastTheEnd));
  entries = table.data() + header;
  entries[entryOf(&Model::foldHook)] = reinterpret_cast<void *>(&foldNothing);
  entries[entryOf(&Model::getCanonicalizationPatterns)] =
      reinterpret_cast<void *>(&addNoPatterns);
}

void RuleSwitch::turnOffAll(MLIRContext &context) {
  if (context.getRegisteredOperations().size() == numSeen)
    return;
  numSeen = context.getRegisteredOperations().size();
  for (OperationName name : context.getRegisteredOperations())
    turnOff(name);
}

} // namespace foldfuzz
