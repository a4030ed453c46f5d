// Cuts a run of the greedy driver into steps, and tells an observer of each.
#pragma once

#include "lib/tracing/Optimizer.h"
#include "lib/tracing/Shadow.h"

namespace foldfuzz {

/// One fold, one pattern, or one clean-up by the driver.
struct Step {
  const Rule &rule;
  /// The op that the rule was applied to, in `before`. Null for the driver.
  Operation *root;
  /// The module on each side of the step. `after` may be invalid.
  ModuleOp before;
  ModuleOp after;
  const Change &change;
  /// Maps what is in `after` to its counterpart in `before`.
  const Shadow &shadow;
  /// The rule reported failure.
  bool declined = false;
  /// For a fold that did not work in place: the types of what it gave, with a
  /// null for a null.
  ArrayRef<Type> foldedTypes;
  /// Where the root was in `after`. It may be gone, so this only identifies it.
  const void *liveRoot = nullptr;
};

class TraceObserver {
public:
  virtual ~TraceObserver() = default;
  /// The driver has come to `rule`, and tries it on `op` if it `isEnabled`.
  virtual Attempt onAttempt(const Rule &rule, Operation *op,
                            bool isEnabled) = 0;
  /// The rule that is being tried says why it does not match.
  virtual void onMatchFailure(const Rule &, function_ref<void(Diagnostic &)>) {}
  /// MLIR's code has returned, and the tracer's own runs next.
  virtual void onTracer() {}
  /// Returns whether to go on.
  virtual bool onStep(const Step &step) = 0;
  /// The driver removed an unused op from under `parent`.
  virtual void onDeadCode(Operation * /*parent*/) {}
  /// The driver's own code runs next.
  virtual void onDriver() {}
};

struct TraceOptions : DriverOptions {
  /// Compare every op after each step, instead of those that it announced.
  bool exhaustive = false;
};

enum class TraceEnd : uint8_t { Converged, OutOfIterations, Stopped };

/// As Optimizer::canonicalize.
Expected<TraceEnd> trace(ModuleOp module, Optimizer &optimizer,
                         const TraceOptions &options, TraceObserver &observer);

} // namespace foldfuzz
