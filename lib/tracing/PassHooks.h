// Hears of each fold and pattern that MLIR's own code tries, in any pass.
#pragma once

#include "lib/tracing/OpModel.h"
#include "lib/tracing/RuleSet.h"

#include <map>

namespace foldfuzz {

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
  /// What these are given happens only if they call it. `fold` fills `results`.
  virtual LogicalResult onFold(const Rule &rule, Operation *op,
                               const SmallVectorImpl<OpFoldResult> &results,
                               function_ref<LogicalResult()> fold) = 0;
  virtual void onPattern(const Rule &rule, Operation *op,
                         function_ref<void()> apply) = 0;
  virtual void onStretch(Stretch stretch, function_ref<void()> perform) = 0;
};

/// A context may have only one that is in use.
class PassHooks {
public:
  explicit PassHooks(MLIRContext &context) : context(context) {}
  PassHooks(const PassHooks &) = delete;
  PassHooks &operator=(const PassHooks &) = delete;
  ~PassHooks();

  /// Tells `listener` from now on, or nobody if it is null.
  void tell(PassListener *listener);

private:
  static LogicalResult fold(OpModel *model, Operation *op,
                            ArrayRef<Attribute> constants,
                            SmallVectorImpl<OpFoldResult> &results);
  void handle(function_ref<void()> perform, const tracing::Action &action);
  void hookNewOps();
  const Rule &patternOf(const tracing::Action &action, Operation *op);

  MLIRContext &context;
  PassListener *listener = nullptr;
  size_t numHooked = 0;
  std::map<const void *, ModelTable> tables;
  std::map<const void *, Rule> folds;
  /// By the op and MLIR's name.
  llvm::StringMap<Rule> patterns;
  /// The op that a pattern was last tried on, and how many without a name were.
  Operation *visited = nullptr;
  unsigned numUnnamed = 0;
};

} // namespace foldfuzz
