// Features that tell which rules fired, on what, and why others did not.
#pragma once

#include "lib/feedback/Features.h"
#include "lib/tracing/Tracer.h"

namespace foldfuzz {

/// Whether a feature says only that some rule fired.
bool isFiring(uint32_t feature);
/// That feature, for the rule with this id.
uint32_t firingOf(uint64_t rule);

/// A hash for each operand under `root`: of its op, its place, its kind of type
/// and what produces it. They tell nothing of rules, and so hold for any MLIR.
SmallVector<uint64_t> operandFeatures(Operation *root);

/// For one trace.
class RuleFeatures {
public:
  explicit RuleFeatures(FeatureList &features) : features(features) {}

  void noteStep(const Step &step);
  void noteMatchFailure(const Rule &rule,
                        function_ref<void(Diagnostic &)> reason,
                        MLIRContext *context);

private:
  FeatureList &features;
  uint64_t previousRule = 0;
  /// The ops that the previous step made.
  SmallVector<const void *, 8> previousOps;
};

} // namespace foldfuzz
