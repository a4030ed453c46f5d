// What two functions have in common, which a proof can leave out.
#pragma once

#include "oracles/refinement/Excerpts.h"

namespace foldfuzz::refinement {

/// Whether `root` or an op inside it passes `test`.
bool holds(Operation *root, function_ref<bool(Operation *)> test);

/// Whether the two are the same, and so is every symbol that they reach.
bool areEquivalent(Operation *a, Operation *b);

/// Pairs the ops of two entry blocks that do the same on every input.
class Common {
public:
  explicit Common(const RefinementQuery &query);

  /// For an op of either function, at any depth.
  bool contains(Operation *op) const;
  bool containsResult(unsigned position) const;
  bool containsAllEffects() const { return sameEffects; }

  /// A pair whose proof is one of the query, or null if it would be the query
  /// again. Its refutation says nothing.
  std::unique_ptr<ExcerptPair> remainder() const;

private:
  bool isSame(Operation *was, Operation *is) const;

  const RefinementQuery &query;
  /// From the source to the target, and back.
  DenseMap<Operation *, Operation *> twins;
  /// From the target to the source.
  DenseMap<Value, Value> originals;
  bool sameEffects = false;
};

} // namespace foldfuzz::refinement
