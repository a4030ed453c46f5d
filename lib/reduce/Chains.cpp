// The groups of values whose types a reduction changes together.
#include "lib/reduce/Chains.h"

#include "lib/edit/Functions.h"
#include "lib/edit/Infer.h"
#include "lib/edit/Ops.h"

namespace foldfuzz {

std::vector<Chain> chainsOf(ModuleOp module, function_ref<ChainKey(Type)> keyOf,
                            Scope scope) {
  std::vector<Chain> chains, singles;
  DenseSet<Value> seen;
  for (Value seed : valuesUnder(module)) {
    ChainKey key = keyOf(seed.getType());
    if (!key)
      continue;
    if (!seen.contains(seed)) {
      Chain chain =
          chainOf(seed, [&](Type type) { return keyOf(type) == key; });
      seen.insert_range(chain);
      if (chain.size() > 1 || scope == Scope::WholeChains)
        chains.push_back(std::move(chain));
    }
    if (scope == Scope::AlsoAlone)
      singles.emplace_back().insert(seed);
  }
  llvm::append_range(chains, singles);
  return chains;
}

void settleTypes(ModuleOp module, const Chain &chain) {
  for (Operation *op : opsTouching(chain.getArrayRef()))
    propagateTypes(op);
  updateSignatures(module);
}

} // namespace foldfuzz
