// Runs MLIR's greedy driver, and tells an observer of each step it takes.
#pragma once

#include "lib/findings/TargetSpec.h"
#include "lib/tracing/FencedPoison.h"
#include "lib/tracing/RuleSet.h"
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
  enum class Attempt : uint8_t {
    Run,
    /// Run, but the observer has changed the IR first.
    RunEdited,
    Skip,
    Stop,
  };

  virtual ~TraceObserver() = default;
  /// `rule` is about to be tried on `op`.
  virtual Attempt onAttempt(const Rule &rule, Operation *op) = 0;
  /// The rule that is being tried says why it does not match.
  virtual void onMatchFailure(const Rule &, function_ref<void(Diagnostic &)>) {}
  /// Rules are about to be tried on `op`. If this gives an op around it, all
  /// that happens until the driver leaves that one is merged into one step of
  /// the driver.
  virtual Operation *mergesWithin(Operation * /*op*/) { return nullptr; }
  /// `rule` has fired within such a step. Returns whether to go on.
  virtual bool onMerged(const Rule &) { return true; }
  /// MLIR's code has returned, and the tracer's own runs next.
  virtual void onTracer() {}
  /// Returns whether to go on.
  virtual bool onStep(const Step &step) = 0;
  /// The driver removed an unused op from under `parent`.
  virtual void onDeadCode(Operation * /*parent*/) {}
  /// The driver's own code runs next.
  virtual void onDriver() {}
};

struct TraceOptions {
  bool topDown = true;
  /// Compare every op after each step, instead of those that it announced.
  bool exhaustive = false;
  unsigned maxIterations = 10;
  /// What rules get for `#ub.poison`, if not the real one.
  const FencedPoison *poison = nullptr;
  /// Fill the stack with a fixed pattern before each rule.
  bool poisonsStack = false;
};

enum class TraceEnd : uint8_t { Converged, OutOfIterations, Stopped };

/// Rewrites `module` as `-canonicalize` does. After a stop, the driver may
/// still remove dead code.
TraceEnd trace(ModuleOp module, RuleSet &rules, const TraceOptions &options,
               TraceObserver &observer);

/// Whether `rule` takes part under `target`.
bool isEnabled(const Rule &rule, const TargetSpec &target);

} // namespace foldfuzz
