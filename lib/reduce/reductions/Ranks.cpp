// Drops one dimension from the types of a chain and from all that indexes them.
#include "lib/reduce/Chains.h"
#include "lib/reduce/Reduction.h"

namespace foldfuzz {

void dropDimensions(ModuleOp module, Chooser &chooser) {
  for (const Chain &chain : chainsOf(module, rankOf))
    for (unsigned dim : llvm::seq(rankOf(chain[0].getType())))
      if (chooser.take()) {
        dropDimension(chain, dim);
        return settleTypes(module, chain);
      }
}

} // namespace foldfuzz
