// Turns off the folders and canonicalization patterns of ops.
#pragma once

#include "lib/tracing/OpModel.h"

#include <map>

namespace foldfuzz {

/// What it turns off stays off for every user of the context, which must not
/// outlive it. So it is only for a child process that never returns.
class RuleSwitch {
public:
  /// A constant keeps its folder, which is how matchers read its value.
  void turnOff(OperationName name);
  /// The same for every op that is registered by now.
  void turnOffAll(MLIRContext &context);

private:
  /// The virtual table that each op was given.
  std::map<const void *, std::shared_ptr<ModelTable>> tables;
  size_t numSeen = 0;
};

} // namespace foldfuzz
