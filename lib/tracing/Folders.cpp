#include "lib/tracing/Folders.h"

namespace foldfuzz {

std::vector<OperationName> opsWithFolders(MLIRContext &context) {
  constexpr const char *withFolders[] = {
      // These are written by hand, so no list of TableGen's has them.
      "affine.dma_start",
      "affine.dma_wait",
#include "DialectFolders.inc"
  };
  std::vector<OperationName> ops;
  for (StringRef name : withFolders)
    if (auto op = RegisteredOperationName::lookup(name, &context))
      ops.push_back(*op);
  return ops;
}

std::vector<const Rule *> allRules(RuleSet &rules, MLIRContext &context) {
  std::vector<const Rule *> all = rules.patternRules();
  for (OperationName op : opsWithFolders(context))
    all.push_back(&rules.foldOf(op));
  return all;
}

} // namespace foldfuzz
