#include "lib/tracing/Folders.h"

namespace foldfuzz {

std::vector<const Rule *> allRules(RuleSet &rules, MLIRContext &context) {
  constexpr const char *withFolders[] = {
      // These are written by hand, so no list of TableGen's has them.
      "affine.dma_start",
      "affine.dma_wait",
#include "DialectFolders.inc"
  };
  std::vector<const Rule *> all = rules.patternRules();
  for (StringRef name : withFolders)
    if (auto op = RegisteredOperationName::lookup(name, &context))
      all.push_back(&rules.foldOf(*op));
  return all;
}

} // namespace foldfuzz
