#include "lib/tracing/Folders.h"

#include "DialectHeaders.inc"
#include "DialectOptInHeaders.inc"

namespace foldfuzz {

template <typename Op>
constexpr bool hasFolder =
    requires { &Op::fold; } && !Op::template hasTrait<OpTrait::ConstantLike>();

template <typename... Ops>
static SmallVector<StringRef> thoseWithFolders() {
  std::pair<StringRef, bool> ops[] = {
      {Ops::getOperationName(), hasFolder<Ops>}...};
  SmallVector<StringRef> names;
  for (auto [name, folds] : ops)
    if (folds)
      names.push_back(name);
  return names;
}

std::vector<const Rule *> allRules(RuleSet &rules, MLIRContext &context) {
  // The DMA ops are written by hand, so no list of TableGen's has them.
  SmallVector<StringRef> names =
      thoseWithFolders<affine::AffineDmaStartOp, affine::AffineDmaWaitOp
#include "DialectOps.inc"
                       >();
  std::vector<const Rule *> all = rules.patternRules();
  for (StringRef name : names)
    if (auto op = RegisteredOperationName::lookup(name, &context))
      all.push_back(&rules.foldOf(*op));
  return all;
}

} // namespace foldfuzz
