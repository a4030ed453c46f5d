// Hears of each fold and pattern that MLIR's own code tries, in any pass.
#pragma once

#include "lib/tracing/Listeners.h"
#include "lib/tracing/OpModel.h"

#include <map>

namespace foldfuzz {

/// A context may have only one that is in use.
class PassHooks {
public:
  explicit PassHooks(MLIRContext &context) : context(context) {}
  PassHooks(const PassHooks &) = delete;
  PassHooks &operator=(const PassHooks &) = delete;
  ~PassHooks();

  /// Tells `listener` from now on, or nobody if it is null.
  void tell(PassListener *listener);

  /// While somebody is told, the rules whose names end so do not run.
  std::string skippedRules;

private:
  static LogicalResult fold(OpModel *model, Operation *op,
                            ArrayRef<Attribute> constants,
                            SmallVectorImpl<OpFoldResult> &results);
  void handle(function_ref<void()> perform, const tracing::Action &action);
  void hookNewOps();
  bool isSkipped(const Rule &rule) const {
    return !skippedRules.empty() &&
           StringRef(rule.name).ends_with(skippedRules);
  }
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
