// Which ops have a folder. MLIR keeps no such list.
#pragma once

#include "lib/tracing/RuleSet.h"

namespace foldfuzz {

/// Of the dialects that we know and that are loaded.
std::vector<OperationName> opsWithFolders(MLIRContext &context);

/// Every pattern of the loaded dialects, and every folder of those that are in
/// cmake/Dialects.cmake. Constants are left out: the driver never folds them.
std::vector<const Rule *> allRules(RuleSet &rules, MLIRContext &context);

} // namespace foldfuzz
