// Features of the ops that a rule has matched: one for each trait that its
// precondition may depend on.
#pragma once

#include "lib/feedback/Features.h"
#include "lib/findings/Verdict.h"
#include "lib/tracing/Tracer.h"
#include "oracles/refinement/ShapeHash.h"

namespace foldfuzz {

class MatchFeatures {
public:
  explicit MatchFeatures(FeatureList &features) : features(features) {}

  void add(uint64_t hash) { features.add(hash % numRuleFeatures); }
  /// `rule` is about to be tried on `op`.
  void noteAttempt(const Rule &rule, Operation *op);
  struct Match {
    /// The names of the ops, the root first, with spaces between.
    std::string ops;
    /// Tells apart the cases of a rule, by the ops that they make and drop.
    uint64_t branch;
  };
  Match noteStep(const Step &step, Verdict verdict);

private:
  void describe(Operation *op, uint64_t place, unsigned depth);
  void describe(Attribute attribute, uint64_t place);

  FeatureList &features;
  StableHashes hashes;
  /// Of the step in hand: the values that it still uses, and the answer.
  DenseSet<Value> kept;
  std::string names;
};

} // namespace foldfuzz
