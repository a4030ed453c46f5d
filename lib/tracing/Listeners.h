// What an Optimizer tells as it works.
#pragma once

#include "lib/tracing/RuleSet.h"

#include "mlir/IR/PatternMatch.h"

namespace foldfuzz {

/// The answer to a rule that is about to be tried.
enum class Attempt : uint8_t {
  Run,
  /// Run, but the IR has been changed first. This is the last attempt.
  RunEdited,
  Stop,
};

/// It also gets the rewriter's notices of changes.
class DriverListener : public RewriterBase::Listener {
public:
  /// `scan` is one scan of the greedy driver, and must be called.
  virtual void onScan(function_ref<void()> scan) = 0;
  /// The driver has come to `rule`. Folding is first for each op. `onResult`
  /// follows if the rule `isEnabled` and the answer is not to stop.
  virtual Attempt onAttempt(const Rule &rule, Operation *op,
                            bool isEnabled) = 0;
  /// `foldedTypes` is as in foldAndReplace. Returns whether to go on.
  virtual bool onResult(LogicalResult result, ArrayRef<Type> foldedTypes) = 0;
};

class PassListener {
public:
  /// A stretch of a pass that MLIR announces.
  enum class Stretch : uint8_t {
    /// One scan of the greedy driver over a region.
    GreedyScan,
    /// A whole dialect conversion.
    Conversion,
    /// Such as the run of a nested pass on one op.
    Other,
  };

  virtual ~PassListener() = default;
  /// What these are given happens only if they call it, and a listener that
  /// leaves a rule out has lost interest. `fold` fills `results`.
  virtual LogicalResult onFold(const Rule &rule, Operation *op,
                               const SmallVectorImpl<OpFoldResult> &results,
                               function_ref<LogicalResult()> fold) = 0;
  virtual void onPattern(const Rule &rule, Operation *op,
                         function_ref<void()> apply) = 0;
  virtual void onStretch(Stretch stretch, function_ref<void()> perform) = 0;
};

} // namespace foldfuzz
