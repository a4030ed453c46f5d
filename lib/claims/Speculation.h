// Where a claim to be speculatable is false only by a reading of ours.
#pragma once

#include "lib/findings/BugKey.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz {

constexpr StringLiteral speculationRule = "ConditionallySpeculatable";

/// For an op that our semantics calls undefined for `reason`: the key of its
/// false claim, if it makes one and its description is silent on that case.
std::optional<BugKey> disputedSpeculation(Operation *op, StringRef reason);

} // namespace foldfuzz
